"""Commands that build, test and measure the game. None of this is sent to a browser."""
