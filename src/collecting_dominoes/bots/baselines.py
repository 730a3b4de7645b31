"""Two bots with no strategy, to measure others against."""

from collecting_dominoes.bots.base import Bot, check_turn
from collecting_dominoes.rules import Action, View


class RandomBot(Bot):
    """Plays any legal action, each as likely."""

    def choose(self, view: View) -> Action:
        check_turn(view)
        return view.legal_actions[int(self.random.random() * len(view.legal_actions))]


class KeeperBot(Bot):
    """Always draws, and always keeps."""

    def choose(self, view: View) -> Action:
        check_turn(view)
        return Action.KEEP if view.drawn else Action.DRAW
