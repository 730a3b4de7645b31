"""The strongest player: it searches over the tiles that it cannot see, and plays for the win."""

from collecting_dominoes.bots.base import Bot, check_turn
from collecting_dominoes.rules import Action, View


class ExpertBot(Bot):
    """Samples deals that fit its view, and plays each action out on the same ones.

    Its effort is counted in deals, so a seed repeats on any machine. The search is imported late,
    so that a match without an expert never loads numpy.
    """

    def choose(self, view: View) -> Action:
        check_turn(view)
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        from collecting_dominoes.bots.expert.search import Search

        return Search(view, self.random.getrandbits(64)).best_action()

    def estimates(self, view: View) -> dict[Action, float]:
        """For each legal action, the share of the round's win that it expects: 0 to 1."""
        check_turn(view)
        from collecting_dominoes.bots.expert.search import Search

        return Search(view, self.random.getrandbits(64)).win_shares()
