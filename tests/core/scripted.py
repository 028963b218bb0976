"""Rules played by hand: actions as text, and dice that fall as a test says."""

from fractions import Fraction

from game.core.errors import IllegalAction


class Script:
    """Rolls by stream. A roll that was not scripted is 0."""

    def __init__(self, **streams):
        self.left = {stream: list(rolls) for stream, rolls in streams.items()}
        self.asked = []

    def roll(self, stream, sides):
        self.asked.append((stream, sides))
        result = self.left[stream].pop(0) if self.left.get(stream) else 0
        assert 0 <= result < sides
        return result


class ScriptedGame:
    def __init__(self, game, setup, seats, **rolls):
        self.game = game
        self.dice = Script(**rolls)
        self.state, self.events = game.start(setup, seats, self.dice)

    @property
    def deciders(self):
        return self.game.deciders(self.state)

    @property
    def winners(self):
        return self.game.winners(self.state)

    def refusal(self, text):
        """Why the first decider may not do this, or "" if they may."""
        return self.game.refusal(self.state, self.deciders[0], self.game.parse(text)) or ""

    def play(self, *texts, **rolls):
        """The first decider plays each action. Every scripted roll must be used."""
        self.dice, self.events = Script(**rolls), []
        for text in texts:
            if reason := self.refusal(text):
                raise IllegalAction(reason)
            action = self.game.parse(text)
            self.events += self.game.apply(self.state, self.deciders[0], action, self.dice)
        assert not any(self.dice.left.values())

    def happened(self, kind):
        """The events of one kind from the last `play`."""
        return [event for event in self.events if type(event) is kind]


def every_fall(play):
    """The exact chance of each result of `play(dice)`, over every way that its dice can fall."""

    class Branch:
        def __init__(self, rolls):
            self.rolls, self.made, self.chance = list(rolls), 0, Fraction(1)

        def roll(self, stream, sides):
            if self.made == len(self.rolls):
                waiting.extend([*self.rolls, other] for other in range(1, sides))
                self.rolls.append(0)
            self.made += 1
            self.chance /= sides
            return self.rolls[self.made - 1]

    odds, waiting = {}, [[]]
    while waiting:
        dice = Branch(waiting.pop())
        result = play(dice)
        odds[result] = odds.get(result, 0) + dice.chance
    return odds
