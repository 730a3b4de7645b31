"""Makes the batch scorer's table from the plain scorer. It takes about a minute."""

import numpy as np

from collecting_dominoes import Tile, best_score
from collecting_dominoes.batch import shapes


def example_graphs() -> list[int]:
    """The lowest graph of each shape."""
    renamed = shapes.Renamer()
    met = np.zeros(1 << len(shapes.LINES), dtype=bool)
    examples = []
    while not met[graph := int(met.argmin())]:
        examples.append(graph)
        met[renamed(graph)] = True
    return examples


def scores_of(graph: int) -> list[int]:
    """Its best score with each set of doubles."""
    lines = _chosen(shapes.LINES, graph)
    sets_of_doubles = range(1 << len(shapes.DOUBLES))
    return [best_score(lines + _chosen(shapes.DOUBLES, doubles)) for doubles in sets_of_doubles]


def _chosen(tiles: tuple[Tile, ...], bits: int) -> list[Tile]:
    return [tile for bit, tile in enumerate(tiles) if bits >> bit & 1]


if __name__ == "__main__":
    graphs = example_graphs()
    scores = np.array([scores_of(graph) for graph in graphs], dtype=np.int16)
    np.savez_compressed(shapes.FILE, graphs=np.array(graphs, dtype=np.uint32), scores=scores)
