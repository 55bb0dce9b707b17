"""While an authenticator's maps are rewritten, everyone gets what the old maps or the new maps give them."""

import itertools

from belfry.objects.kinds.authenticator_maps import as_stored, in_order, map_writes
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.sign_in import outcomes

entries = st.fixed_dictionaries(
    {
        "name": st.sampled_from("pqrst"),
        "map_type": st.sampled_from(["allow", "allow", "is_superuser"]),
        "revoke": st.booleans(),
        "triggers": st.sampled_from([{"always": {}}, {"never": {}}, *({"groups": {"has_or": [g]}} for g in "ab")]),
    }
).map(as_stored)


@st.composite
def edits(draw):
    """Two lists that share maps, the first as the gateway has it."""
    pool = draw(st.lists(entries, min_size=1, max_size=7))
    old, new = (draw(st.lists(st.sampled_from(pool), unique_by=lambda each: each["name"])) for _ in range(2))
    orders = itertools.accumulate(draw(st.sampled_from([0, 1, 1, 10])) for _ in old)
    return [entry | {"id": at, "order": next(orders)} for at, entry in enumerate(old, 1)], new


def after(rows, write, ids):
    if write.method == "POST":
        rows = [*rows, write.body | {"id": next(ids)}]
    elif write.method == "PATCH":
        rows = [row | write.body if row["id"] == write.record else row for row in rows]
    else:
        rows = [row for row in rows if row["id"] != write.record]
    assert len({row["name"] for row in rows}) == len(rows)
    return in_order(rows)


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(edits(), st.booleans())
def test_every_prefix_gives_each_user_the_old_or_the_new_outcome(edit, is_cut_after_each_write):
    rows, new = edit
    before, ids, count = outcomes(rows), itertools.count(100), 0
    while writes := map_writes(1, rows, new):
        assert count == 0 or is_cut_after_each_write
        for write in writes[:1] if is_cut_after_each_write else writes:
            rows, count = after(rows, write, ids), count + 1
            assert count <= 20
            for key, outcome in outcomes(rows).items():
                assert outcome in (before[key], outcomes(new)[key])
    assert [as_stored(row) for row in rows] == new
    assert len({row["order"] for row in rows}) == len(rows)
