"""Weights that strain the kernels. Each function takes the units' labels and returns a weight for each unit."""

import numpy as np


def skewed(labels):
    return np.random.default_rng(0).lognormal(0, 2, len(labels))


def with_gaps(labels):
    """A third of the units weigh 0, and so does every third region."""
    codes = np.unique(labels, return_inverse=True)[1]
    is_empty = (np.random.default_rng(1).random(len(labels)) < 1 / 3) | (codes % 3 == 2)
    return np.where(is_empty, 0, skewed(labels))


def giants(labels):
    """In each region, one unit holds 1e12 or 1e40 times the weight of a usual one."""
    population = skewed(labels)
    last_units = len(labels) - 1 - np.unique(labels[::-1], return_index=True)[1]
    population[last_units] = np.resize([1e12, 1e40], len(last_units))
    return population


def few_people(labels):
    """Only five units have any weight."""
    population = np.zeros(len(labels))
    population[np.random.default_rng(2).choice(len(labels), 5, replace=False)] = [1, 2, 3, 4, 5]
    return population


def one_region(labels):
    return np.where(labels == labels[-1], skewed(labels), 0)


POPULATIONS = [skewed, with_gaps, giants, few_people, one_region]
