"""The benchmark of every call keeps up with the APIs and the commands."""

from benchmarks.every_call import catalogue
from tests.access.people import result


def test_each_call_and_command_has_a_sample_or_a_reason_to_have_none(anonymous):
    assert catalogue.read(lambda root: result(anonymous.get(root))).gaps == []


def test_a_call_without_a_sample_is_noticed():
    def with_a_new_call(root):
        return {"paths": {"/rpc/new_call": {"post": {}}}}

    assert "guest: new_call has no sample" in catalogue.read(with_a_new_call).gaps
