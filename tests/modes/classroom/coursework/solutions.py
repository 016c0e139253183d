"""Every assignment's functions, written from the stubs' own words."""

import math


def alpha(player_before, player_now, opponent_before, opponent_now):
    return player_now - player_before - opponent_now + opponent_before


def next_level(level, alpha, beta, levels):
    if alpha >= beta and level < levels - 1:
        return level + 1
    if alpha <= -beta and level > 0:
        return level - 1
    return level


def terms(t, start, target, end, hit, diagonal):
    far = math.hypot(target[0] - start[0], target[1] - start[1])
    left = math.hypot(target[0] - end[0], target[1] - end[1])
    return [1 - t, far / diagonal, 0 if hit else left / diagonal]


def fitness(time, distance, error, k_t, k_d, k_e):
    return k_t * time + k_d * distance - k_e * error


def mutation(t, cells_x, cells_y, most_x, most_y, chance):
    x, y = cells_x + chance.randint(-1, 1), cells_y + chance.randint(-1, 1)
    t += 2 * chance.random() - 1
    return sorted((0, t, 1))[1], sorted((0, x, most_x))[1], sorted((0, y, most_y))[1]


def weight_change(fitness, won, max_reward, max_penalty):
    return max_reward * fitness if won else max_penalty * (fitness - 1)


def update_weights(weights, script, change):
    others = [name for name in weights if name not in script]
    for name in script:
        weights[name] += change
        for other in others:
            weights[other] -= change / len(others)
    return weights


def next_cap(cap, won, step, lowest, highest):
    return sorted((lowest, cap - cap * step if won else cap + cap * step, highest))[1]


def culled(weights, cap):
    return {name for name in weights if weights[name] > cap}


def ucb(mean, visits, parent_visits, c):
    if visits == 0:
        return math.inf
    return mean + c * math.sqrt(2 * math.log(parent_visits) / visits)


def rosas(scores, target):
    nearest = min(abs(score - target) for score in scores)
    return [place for place, score in enumerate(scores) if abs(score - target) == nearest]


def posas(scores, target, band):
    inside = [place for place, score in enumerate(scores) if abs(score - target) <= band]
    return inside or rosas(scores, target)


def playout_window(history, simulated):
    frames = history + simulated
    while len(frames) < 20:
        frames.insert(0, frames[0])
    return frames[-20:]


def state_score(probability):
    return probability if probability >= 0.5 else -(1 - probability)
