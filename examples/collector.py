"""A bot of your own.

Try it:  collecting-dominoes simulate --bots examples.collector:Collector,easy --games 1000
"""

from collecting_dominoes import Action, View, best_score
from collecting_dominoes.bots import Bot


class Collector(Bot):
    """Takes a discard that is worth ten points to it. Otherwise it draws and keeps."""

    def choose(self, view: View) -> Action:
        if view.drawn:
            return Action.KEEP
        for discard in view.discards:
            if best_score([*view.hand, discard.tile]) >= best_score(view.hand) + 10:
                return Action.take(discard.tile)
        return Action.DRAW
