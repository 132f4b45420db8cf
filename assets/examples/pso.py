"""A particle swarm, after Kennedy and Eberhart (1995), with Clerc's constants."""

from random import Random

from landscape_ga import Optimiser

SIZE, INERTIA, PULL = 20, 0.7298, 1.4962


def search(f, bounds, seed):
    rng = Random(seed)
    points = [[rng.uniform(low, high) for low, high in bounds] for _ in range(SIZE)]
    speeds = [[0.0] * len(bounds) for _ in points]
    bests = [(f(point), list(point)) for point in points]  # each particle's own
    f.generation(points)
    for _ in range(50 * len(bounds)):
        _, leader = min(bests)
        for i, (point, speed) in enumerate(zip(points, speeds, strict=True)):
            _, own = bests[i]
            for k, (low, high) in enumerate(bounds):
                pull = rng.random() * (own[k] - point[k]) + rng.random() * (leader[k] - point[k])
                speed[k] = INERTIA * speed[k] + PULL * pull
                point[k] = min(max(point[k] + speed[k], low), high)
            if (value := f(point)) < bests[i][0]:
                bests[i] = value, list(point)
        f.generation(points, note="Each is drawn to its own best place, and to the swarm's.")
        if min(bests)[0] == max(bests)[0]:
            return


algorithm = Optimiser(search)
