"""Time in half evaluations. An odd moment lies between a birth and its selection."""

NEVER = 2**62


def moment_of(evaluations: int, mid_cycle: bool = False) -> int:
    return 2 * evaluations - mid_cycle


def evaluations_at(moment: int) -> int:
    return (moment + 1) // 2
