"""The generative fit: a solver, and one file for each term of its energy. It knows no detector and no scene.

In the terms' formulas, names in capitals are those of `tuning/terms.py`, and the robust losses are

    geman_mcclure(r, c) = c² r² / (c² + r²) / 2
    cauchy(r, c) = c² log(1 + r² / c²) / 2
"""
