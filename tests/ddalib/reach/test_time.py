from ddalib.reach.time import ReachTime
from ddalib.targets import Attempt


def test_a_miss_only_ever_lengthens_the_estimate():
    for deadline in (0.1, 1, 10):
        time = ReachTime((2, 2), 0.01)
        before = time.predict((2, 2), [(4, 2)])[0][0]
        time.learn(Attempt((2, 2), (4, 2), deadline, False, (3, 2), deadline))
        assert time.predict((2, 2), [(4, 2)])[0][0] > before
