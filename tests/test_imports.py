import grimp
import numpy as np
from scipy.sparse.csgraph import connected_components


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("game", "ddalib", cache_dir=None)
    modules = sorted(graph.modules)
    imported = map(graph.find_modules_directly_imported_by, modules)
    links = np.array([[other in each for other in modules] for each in imported])
    circles = connected_components(links, connection="strong")[1]
    sizes = np.bincount(circles)
    assert [name for name, circle in zip(modules, circles, strict=True) if sizes[circle] > 1] == []
