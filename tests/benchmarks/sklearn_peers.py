"""Times scikit-learn on one core, on the shapes and batch sizes that training.cpp uses."""

import time
import warnings

import numpy as np
from sklearn.linear_model import Perceptron
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits


def overlapping_classes(rows: int, inputs: int, classes: int) -> tuple[np.ndarray, np.ndarray]:
    random = np.random.default_rng(1)
    kinds = random.integers(classes, size=rows)
    centres = np.where(kinds % 2 == 1, 0.8, -0.8) / np.sqrt(inputs)
    return centres[:, None] + random.normal(size=(rows, inputs)), kinds


def report(name: str, model: Perceptron | MLPClassifier, inputs: np.ndarray,
           kinds: np.ndarray) -> None:
    start = time.perf_counter()
    model.fit(inputs, kinds)
    rows_per_second = model.n_iter_ * len(inputs) / (time.perf_counter() - start)
    print(f"scikit-learn/{name}: {rows_per_second / 1e6:.2f} million rows per second")


def network(hidden: tuple[int, ...], epochs: int, **settings: str | float) -> MLPClassifier:
    return MLPClassifier(hidden, alpha=0, max_iter=epochs, n_iter_no_change=epochs, random_state=1,
                         **settings)


warnings.simplefilter("ignore")
with threadpool_limits(1):
    report("wide", network((64, 64), 30, activation="tanh", solver="sgd", batch_size=100,
                           learning_rate_init=0.03, momentum=0, shuffle=False),
           *overlapping_classes(10_000, 2, 2))
    report("perceptron/1000/2", Perceptron(max_iter=10_000, tol=None),
           *overlapping_classes(1000, 2, 2))
    report("perceptron/2000/64", Perceptron(max_iter=3000, tol=None),
           *overlapping_classes(2000, 64, 2))
    report("softmaxUnderAdam", network((32,), 50, batch_size=32),
           *overlapping_classes(2000, 64, 10))
