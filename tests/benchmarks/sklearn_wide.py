"""Times scikit-learn on one core, on the shape and batch size of the wide workload."""

import time
import warnings

import numpy as np
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

ROWS: int = 10_000
EPOCHS: int = 30


def rows_per_second() -> float:
    inputs = np.random.default_rng(1).uniform(-5, 5, (ROWS, 2))
    network = MLPClassifier((64, 64), activation="tanh", solver="sgd", batch_size=100, alpha=0,
                            learning_rate_init=0.03, momentum=0, shuffle=False, max_iter=EPOCHS,
                            n_iter_no_change=EPOCHS, random_state=1)
    start = time.perf_counter()
    network.fit(inputs, inputs.prod(axis=1) > 0)
    return network.n_iter_ * ROWS / (time.perf_counter() - start)


warnings.simplefilter("ignore")
with threadpool_limits(1):
    print(f"scikit-learn/wide: {rows_per_second() / 1e6:.2f} million rows per second")
