"""Looking back over a game: the replay, the chart, the costly decisions and the luck."""
