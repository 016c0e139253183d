# The tuning with which each release was shipped, by section. old_tuning.py reads it.
# On a release, add each section that differs from its last entry here.
fighter.search:
  0.1.0: {iterations: 400, depth: 3, playout_ticks: 60, exploration: 0.2, delay_ticks: 15}
fighter.outcome:
  0.1.0: {band: 0.1, target_lead: 0.0, hold_s: 0.0, widening: 0.0}
fighter.csas:
  0.1.0: {step: 0.1, period_ticks: 60}
fighter.player_state:
  0.1.0: {iterations: 1158, exploration: 3.0}
fighter.adaptive:
  0.1.0: {start: 0.2, gain: 1.5, first_gain: 0.6, slope: 2.4, noise: 0.09, drift: 0.015,
    spread: 0.16, feedback: 0.03}
  0.2.0: {start: 0.02, gain: 1.5, first_gain: 0.8, slope: 2.9, noise: 0.09, drift: 0.015,
    spread: 0.075, feedback: 0.045, swing: 0.124, doubt: 1.3, allowance: 0.0}
  0.3.0: {start: 0.02, gain: 1.8, first_gain: 0.8, slope: 2.9, noise: 0.09, drift: 0.015,
    spread: 0.075, feedback: 0.035, swing: 0.124, doubt: 1.3, allowance: 0.0}
moba.switcher:
  0.1.0: {beta: 1.0, period_s: 15.0}
moba.ladder:
  0.1.0: {hysteresis: 0.3, hold_s: 35.0}
  0.3.0: {hysteresis: 0.3, hold_s: 20.0}
moba.adaptive:
  0.1.0: {start: 0.25, gain: 1.3, first_gain: 0.5, slope: 1.1, noise: 0.15, drift: 0.02,
    spread: 0.25, feedback: 0.03}
  0.2.0: {start: 0.01, gain: 0.28, first_gain: 0.75, slope: 2.1, noise: 0.13, drift: 0.035,
    spread: 0.1, feedback: 0.055, swing: 0.12, doubt: 1.3, allowance: 0.4}
  0.3.0: {start: 0.01, gain: 0.7, first_gain: 1.3, slope: 2.1, noise: 0.13, drift: 0.035,
    spread: 0.1, feedback: 0.055, swing: 0.12, doubt: 1.3, allowance: 0.4}
fps.learning:
  0.1.0: {reward: 100.0, penalty: 70.0, reflexes: 0.5, cap_step: 0.1, peak_step: 0.01}
fps.adaptive:
  0.1.0: {start: 0.25, gain: 0.1, first_gain: 0.35, slope: 2.2, noise: 0.22, drift: 0.025,
    spread: 0.2, feedback: 0.03}
  0.2.0: {start: 0.08, gain: 0.1, first_gain: 0.4, slope: 2.9, noise: 0.125, drift: 0.014,
    spread: 0.125, feedback: 0.02, swing: 0.12, doubt: 1.3, allowance: 0.0}
mole.adaptive:
  0.1.0: {feedback: 0.06, drift: 0.015, probe_share: 0.2, comfortable_s: 4.0}
mole.evolution:
  0.1.0: {k_t: 2.0, k_d: 4.0, k_e: 8.0, t_min_s: 0.5, t_max_s: 6.0}
mole.staircase:
  0.1.0: {step: 0.06, slowest_s: 8.0, quickest_s: 0.25}
