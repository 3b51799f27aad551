"""FIDE's two conversion tables (B.02, 8.1), in whole percentage points."""

from bisect import bisect_left

# Table 8.1.2: the largest gap at which the higher-rated player expects 50%, 51%, ... 99%.
LARGEST_GAP = (
      3,  10,  17,  25,  32,  39,  46,  53,  61,  68,
     76,  83,  91,  98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
    245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
)  # fmt: skip

# Table 8.1.1: the rating difference dp for a score of 50%, 51%, ... 100%.
DP = (
      0,   7,  14,  21,  29,  36,  43,  50,  57,  65,
     72,  80,  87,  95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
    800,
)  # fmt: skip


def expected_percent(gap: int) -> int:
    """8.1.2, for the player's rating minus the opponent's."""
    lead = bisect_left(LARGEST_GAP, abs(gap))
    return 50 + lead if gap >= 0 else 50 - lead


def dp(percent: int) -> int:
    """8.1.1."""
    return DP[percent - 50] if percent >= 50 else -DP[50 - percent]


def gap_bands() -> list[tuple[int, int | None, float, float]]:
    """Table 8.1.2 as printed: first gap, last gap (None if open) and both expected scores."""
    firsts = (0, *(gap + 1 for gap in LARGEST_GAP))
    bands = zip(firsts, (*LARGEST_GAP, None), range(50, 101), strict=True)
    return [(first, last, high / 100, (100 - high) / 100) for first, last, high in bands]


def dp_rows() -> list[tuple[float, int]]:
    """Table 8.1.1 as printed, from a score of 1.00 down to 0.00."""
    return [(percent / 100, dp(percent)) for percent in range(100, -1, -1)]
