"""The fields that only the old operator's AnsibleExecutionEnvironment has."""

IMAGE = "registry.example.com/ee:1"


def test_new_name_renames_the_one_that_name_names_once(cluster, awx, name, writes):
    number = awx.post("execution_environments/", {"name": name, "image": IMAGE})["id"]

    made = cluster.declare("AnsibleExecutionEnvironment", "ee", name=name, new_name=f"{name}-new", image=IMAGE)
    cluster.restart()

    assert (made.ready, made.id, awx.get(made.url)["name"], len(writes)) == (True, number, f"{name}-new", 1)


def test_new_name_is_the_name_of_one_that_awx_lacks(cluster, awx, name):
    made = cluster.declare("AnsibleExecutionEnvironment", "ee", name=name, new_name=f"{name}-new", image=IMAGE)

    assert awx.get(made.url)["name"] == f"{name}-new"


def test_validate_certs_is_accepted_and_named_where_the_connection_decides_otherwise(cluster, name):
    made = cluster.declare("AnsibleExecutionEnvironment", name, image=IMAGE, validate_certs=True)
    assert (made.ready, made.status["error"], "ignored" in made.message) == (True, False, False)

    made.edit(validate_certs=False)

    assert (made.ready, "validate_certs is ignored" in made.message) == (True, True)
