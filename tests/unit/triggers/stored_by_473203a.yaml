# What the operator at commit 473203a had stored for these triggers, in the World of these tests.
# yamllint disable rule:line-length
---
shared:
  - apiVersion: v1
    kind: Secret
    metadata:
      namespace: team
      uid: uid-1
      generation: 1
      resourceVersion: '1'
      creationTimestamp: '2026-06-01T12:00:10Z'
      name: awx
    data:
      host: aHR0cHM6Ly9hd3gudGVzdA==
      token: Zmlyc3Q=
  - apiVersion: v1
    kind: Secret
    metadata:
      namespace: team
      uid: uid-2
      generation: 1
      resourceVersion: '1'
      creationTimestamp: '2026-06-01T12:00:10Z'
      name: db
    data:
      password: aHVudGVyMg==
  - apiVersion: v1
    kind: ConfigMap
    metadata:
      namespace: team
      uid: uid-3
      generation: 1
      resourceVersion: '1'
      creationTimestamp: '2026-06-01T12:00:10Z'
      name: shop
    data:
      vars.yml: 'port: 80

        ratio: 1.0

        '
  - apiVersion: v1
    kind: Pod
    metadata:
      namespace: team
      uid: uid-4
      generation: 1
      resourceVersion: '1'
      creationTimestamp: '2026-06-01T12:00:10Z'
      name: a
      labels:
        app: web
    status:
      podIP: 192.0.2.7
      conditions:
        - type: Ready
          status: 'True'
succeeded:
  - apiVersion: tower.ansible.com/v1alpha1
    kind: AnsibleTrigger
    metadata:
      namespace: team
      uid: uid-6
      generation: 1
      resourceVersion: '6'
      creationTimestamp: '2026-06-01T12:00:10Z'
      name: deploy
      annotations:
        tower.ansible.com/run: once
        tower.ansible.com/reconcile: its status is out of date (2026-12-31T08:26:23Z, 93f991)
      finalizers: []
    spec:
      run_template:
        spec:
          connection_secret: awx
          job_template_name: Deploy
          extra_vars: 'version: 1.10

            window: 22:30

            confirm: yes

            '
          extra_vars_from:
            - secret_ref:
                name: db
            - config_map_ref:
                name: shop
                key: vars.yml
            - run_ref:
                name: first
          limit: a,b
          job_ttl: 60
          depends_on:
            - AnsibleProject/site
          write_artifacts_to:
            secret: result
          runner:
            labels:
              team: web
        metadata:
          labels:
            team: web
      history_limit: 0
    status:
      observedGeneration: 1
      conditions:
        - type: Ready
          status: 'True'
          reason: Successful
          message: The job says Successful.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Reconciling
          status: 'False'
          reason: Successful
          message: The job says Successful.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Stalled
          status: 'False'
          reason: Successful
          message: The job says Successful.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Successful
          status: 'True'
          reason: Successful
          message: The job says Successful.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Running
          status: 'False'
          reason: Successful
          message: The job says Successful.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Failure
          status: 'False'
          reason: Successful
          message: The job says Successful.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
      message: The job says Successful.
      isFinished: true
      cause:
        trigger_uid: uid-6
        number: 1
        words: the trigger is new and a run was requested
        time: 1780315210
        last_change: 1
        template: 2b9e997aa588c8b0
        inputs:
          Secret "db":
            - 2ab3993afa385001fea551e8
            - ddc2eecd2430b57ef366ae84
          ConfigMap "shop":
            - c73fc428aff4f72cf7abb5e3
        requests:
          - 114ef862cc5ec805
        last_request: 114ef862cc5ec805
      targets: eJyLrlbKSMxLyUlNUbJSMNRRUCpKzIOxSkEspZTUgpz8Sl2DJDNjU0vTxJRUJaBccUliSSpItrg0OTm1uDitNEepNhYAZ+sXQA==
      lastRun:
        kind: AnsibleJob
        name: deploy-0b63595ade
        cause: the trigger is new and a run was requested
        created: '2026-06-01T12:00:10Z'
        state: successful
        message: The job says Successful.
      lastSuccessfulTime: '2026-12-31T08:26:23Z'
unlaunched:
  - apiVersion: tower.ansible.com/v1alpha1
    kind: AnsibleTrigger
    metadata:
      namespace: team
      uid: uid-8
      generation: 1
      resourceVersion: '6'
      creationTimestamp: '2026-06-01T12:00:10Z'
      name: deploy
      finalizers: []
      annotations:
        tower.ansible.com/reconcile: its status is out of date (2026-12-31T08:26:23Z, ebbe32)
    spec:
      run_template:
        spec:
          connection_secret: awx
          job_template_name: Deploy
      history_limit: 0
    status:
      observedGeneration: 1
      conditions:
        - type: Ready
          status: 'False'
          reason: Unauthorized
          message: The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Reconciling
          status: 'False'
          reason: Unauthorized
          message: The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Stalled
          status: 'True'
          reason: Unauthorized
          message: The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Successful
          status: 'False'
          reason: Unauthorized
          message: The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Running
          status: 'False'
          reason: Unauthorized
          message: The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Failure
          status: 'True'
          reason: Unauthorized
          message: The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
      message: The job says Unauthorized.
      isFinished: true
      cause:
        trigger_uid: uid-8
        number: 1
        words: the trigger is new
        time: 1780315210
        last_change: 1
        template: 2f51c8f2cca98283
      targets: eJyLrlbKSMxLyUlNUbJSMNRRUMpNLS5OTE8F8pRCMlIVsvKTFIoTK4sVQvMSS0sy8osyq1JT9JSACosS86BailITi/NBHCVkRWA1pWDhlNSCnPxK3WQjMwuDtGRjcxOQXHFJYgnYmrTETJD1tbEALBMrrg==
      lastRun:
        kind: AnsibleJob
        name: deploy-c2680fc374
        cause: the trigger is new
        created: '2026-06-01T12:00:10Z'
        state: error
        message: The job says Unauthorized.
scheduled:
  - apiVersion: tower.ansible.com/v1alpha1
    kind: AnsibleTrigger
    metadata:
      namespace: team
      uid: uid-10
      generation: 1
      resourceVersion: '3'
      creationTimestamp: '2026-06-01T12:00:10Z'
      name: deploy
      finalizers: []
    spec:
      run_template:
        spec:
          connection_secret: awx
          job_template_name: Deploy
      schedule: '@yearly'
    status:
      observedGeneration: 1
      conditions:
        - type: Ready
          status: 'True'
          reason: NoRunDue
          message: No run is due.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Reconciling
          status: 'False'
          reason: NoRunDue
          message: No run is due.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Stalled
          status: 'False'
          reason: NoRunDue
          message: No run is due.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Successful
          status: 'True'
          reason: NoRunDue
          message: No run is due.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Running
          status: 'False'
          reason: NoRunDue
          message: No run is due.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Failure
          status: 'False'
          reason: NoRunDue
          message: No run is due.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
      message: No run is due.
      isFinished: true
      cause:
        trigger_uid: uid-10
        schedule: 0 0 1 1 * in UTC
        next_time: 1798761600
      targets: eJyLrq6NBQAEOAGx
      nextRunTime: '2027-01-01T00:00:00Z'
for_each:
  - apiVersion: tower.ansible.com/v1alpha1
    kind: AnsibleTrigger
    metadata:
      namespace: team
      uid: uid-11
      generation: 1
      resourceVersion: '8'
      creationTimestamp: '2026-06-01T12:00:10Z'
      name: deploy
      finalizers:
        - tower.ansible.com/cleanup
      annotations:
        tower.ansible.com/reconcile: its status is out of date (2026-12-31T08:26:23Z, cf9132)
    spec:
      run_template:
        spec:
          connection_secret: awx
          job_template_name: Deploy
          extra_vars_from:
            - secret_ref:
                name: db
      for_each:
        kind: Pod
        selector:
          app: web
      on_delete:
        spec:
          connection_secret: awx
          job_template_name: Unregister
      history_limit: 1
    status:
      observedGeneration: 1
      conditions:
        - type: Ready
          status: 'False'
          reason: Unauthorized
          message: Failed for Pod b. The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Reconciling
          status: 'False'
          reason: Unauthorized
          message: Failed for Pod b. The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Stalled
          status: 'True'
          reason: Unauthorized
          message: Failed for Pod b. The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Successful
          status: 'False'
          reason: Unauthorized
          message: Failed for Pod b. The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Running
          status: 'False'
          reason: Unauthorized
          message: Failed for Pod b. The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Failure
          status: 'True'
          reason: Unauthorized
          message: Failed for Pod b. The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
      message: Failed for Pod b. The job says Unauthorized.
      isFinished: true
      cause:
        trigger_uid: uid-11
        number: 1
        words: the trigger is new
        time: 1780315210
        last_change: 1
        template: 516f3d6a7d1fc4ea
        inputs:
          Secret "db":
            - 2ab3993afa385001fea551e8
            - ddc2eecd2430b57ef366ae84
      targets: eJyVT8tuwjAQ/BVrz00UwiMNX9FDOVWoWscbYjB2ZMeqaMW/1+v2EIQ4cNrH7MzOfPwAKuUpBNgKWLR1WZV12cCLgAGtMqTSfpGmk7bcwptTDBqUZJiT+OPIwBdJuCbE4pl4Rj7zaP/5PnIHikbjLgUW62rz2tQ9Lnu+CxNOmRVi1yUzfTS8jjr/TKVYsfhjszp8HpxliclHesbvOcnhIT9/H0gcnRQBL0HsLMZpcF5/kyphFkzmYITB5UTzO7gLKouGkLpWtdXmJmiP2vwRZiHXcN3/Arp6dKg=
      lastRun:
        kind: AnsibleJob
        name: deploy-b-7eaec9d906
        cause: Pod b was deleted
        created: '2026-06-01T12:00:10Z'
        state: error
        message: The job says Unauthorized.
      objects:
        selected: 1
        successful: 1
        failed: 1
      lastSuccessfulTime: '2026-12-31T08:26:23Z'
  - apiVersion: tower.ansible.com/v1alpha1
    kind: AnsibleJob
    metadata:
      namespace: team
      uid: uid-14
      generation: 2
      resourceVersion: '2'
      creationTimestamp: '2026-06-01T12:00:10Z'
      name: deploy-b-7eaec9d906
      labels:
        tower.ansible.com/trigger: deploy
        tower.ansible.com/finished: uid-14
        tower.ansible.com/state: error
      annotations:
        tower.ansible.com/cause: Pod b was deleted
        tower.ansible.com/trigger-uid: uid-11
        tower.ansible.com/object-uid: uid-5
      ownerReferences:
        - apiVersion: tower.ansible.com/v1alpha1
          kind: AnsibleTrigger
          name: deploy
          uid: uid-11
          controller: true
    spec:
      connection_secret: awx
      job_template_name: Unregister
      extra_vars:
        belfry_object:
          kind: Pod
          name: b
          namespace: team
          uid: uid-5
          labels:
            app: web
          address: 192.0.2.7
    status:
      observedGeneration: 1
      conditions:
        - type: Ready
          status: 'False'
          reason: Unauthorized
          message: The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Reconciling
          status: 'False'
          reason: Unauthorized
          message: The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Stalled
          status: 'True'
          reason: Unauthorized
          message: The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Successful
          status: 'False'
          reason: Unauthorized
          message: The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Running
          status: 'False'
          reason: Unauthorized
          message: The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
        - type: Failure
          status: 'True'
          reason: Unauthorized
          message: The job says Unauthorized.
          observedGeneration: 1
          lastTransitionTime: '2026-12-31T08:26:23Z'
      message: The job says Unauthorized.
      isFinished: true
      state: error
# Twelve pods got their runs at once, and one has succeeded. The runs for two more are not yet recorded.
mid_rollout:
  - {apiVersion: v1, kind: Pod, metadata: {namespace: team, uid: uid-2, generation: 1, resourceVersion: '1', creationTimestamp: '2026-06-01T12:00:10Z', name: a, labels: {app: web}}, status: {podIP: 192.0.2.7, conditions: [{type: Ready, status: 'True'}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: team, uid: uid-3, generation: 1, resourceVersion: '1', creationTimestamp: '2026-06-01T12:00:10Z', name: b, labels: {app: web}}, status: {podIP: 192.0.2.7, conditions: [{type: Ready, status: 'True'}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: team, uid: uid-4, generation: 1, resourceVersion: '1', creationTimestamp: '2026-06-01T12:00:10Z', name: c, labels: {app: web}}, status: {podIP: 192.0.2.7, conditions: [{type: Ready, status: 'True'}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: team, uid: uid-5, generation: 1, resourceVersion: '1', creationTimestamp: '2026-06-01T12:00:10Z', name: d, labels: {app: web}}, status: {podIP: 192.0.2.7, conditions: [{type: Ready, status: 'True'}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: team, uid: uid-6, generation: 1, resourceVersion: '1', creationTimestamp: '2026-06-01T12:00:10Z', name: e, labels: {app: web}}, status: {podIP: 192.0.2.7, conditions: [{type: Ready, status: 'True'}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: team, uid: uid-7, generation: 1, resourceVersion: '1', creationTimestamp: '2026-06-01T12:00:10Z', name: f, labels: {app: web}}, status: {podIP: 192.0.2.7, conditions: [{type: Ready, status: 'True'}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: team, uid: uid-8, generation: 1, resourceVersion: '1', creationTimestamp: '2026-06-01T12:00:10Z', name: g, labels: {app: web}}, status: {podIP: 192.0.2.7, conditions: [{type: Ready, status: 'True'}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: team, uid: uid-9, generation: 1, resourceVersion: '1', creationTimestamp: '2026-06-01T12:00:10Z', name: h, labels: {app: web}}, status: {podIP: 192.0.2.7, conditions: [{type: Ready, status: 'True'}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: team, uid: uid-10, generation: 1, resourceVersion: '1', creationTimestamp: '2026-06-01T12:00:10Z', name: i, labels: {app: web}}, status: {podIP: 192.0.2.7, conditions: [{type: Ready, status: 'True'}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: team, uid: uid-11, generation: 1, resourceVersion: '1', creationTimestamp: '2026-06-01T12:00:10Z', name: j, labels: {app: web}}, status: {podIP: 192.0.2.7, conditions: [{type: Ready, status: 'True'}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: team, uid: uid-12, generation: 1, resourceVersion: '1', creationTimestamp: '2026-06-01T12:00:10Z', name: k, labels: {app: web}}, status: {podIP: 192.0.2.7, conditions: [{type: Ready, status: 'True'}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: team, uid: uid-13, generation: 1, resourceVersion: '1', creationTimestamp: '2026-06-01T12:00:10Z', name: l, labels: {app: web}}, status: {podIP: 192.0.2.7, conditions: [{type: Ready, status: 'True'}]}}
  - {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleTrigger, metadata: {namespace: team, uid: uid-14, generation: 1, resourceVersion: '6', creationTimestamp: '2026-06-01T12:00:10Z', name: deploy, finalizers: [], annotations: {tower.ansible.com/reconcile: 'its status is out of date (2026-12-31T12:49:44Z, 5d2ec2)'}}, spec: {run_template: {spec: {connection_secret: awx, job_template_name: Deploy}}, for_each: {kind: Pod, selector: {app: web}}}, status: {observedGeneration: 1, conditions: [{type: Ready, status: 'False', reason: Running, message: 'Run deploy-l-d0e92b6e25 has not ended. Objects: 12 selected, 11 running, 1 successful.', observedGeneration: 1, lastTransitionTime: '2026-12-31T12:49:44Z'}, {type: Reconciling, status: 'True', reason: Running, message: 'Run deploy-l-d0e92b6e25 has not ended. Objects: 12 selected, 11 running, 1 successful.', observedGeneration: 1, lastTransitionTime: '2026-12-31T12:49:44Z'}, {type: Stalled, status: 'False', reason: Running, message: 'Run deploy-l-d0e92b6e25 has not ended. Objects: 12 selected, 11 running, 1 successful.', observedGeneration: 1, lastTransitionTime: '2026-12-31T12:49:44Z'}, {type: Successful, status: 'False', reason: Running, message: 'Run deploy-l-d0e92b6e25 has not ended. Objects: 12 selected, 11 running, 1 successful.', observedGeneration: 1, lastTransitionTime: '2026-12-31T12:49:44Z'}, {type: Running, status: 'True', reason: Running, message: 'Run deploy-l-d0e92b6e25 has not ended. Objects: 12 selected, 11 running, 1 successful.', observedGeneration: 1, lastTransitionTime: '2026-12-31T12:49:44Z'}, {type: Failure, status: 'False', reason: Running, message: 'Run deploy-l-d0e92b6e25 has not ended. Objects: 12 selected, 11 running, 1 successful.', observedGeneration: 1, lastTransitionTime: '2026-12-31T12:49:44Z'}], message: 'Run deploy-l-d0e92b6e25 has not ended. Objects: 12 selected, 11 running, 1 successful.', isFinished: false, cause: {trigger_uid: uid-14, number: 1, words: the trigger is new, time: 1780315210, last_change: 1, template: 2f51c8f2cca98283}, targets: eJyV1M1uwyAMAOBXqTjXEj/hb0/R+7SDwZCkydKpaQ7TtHdfUu2yHRCcsJHhk5Hw6xcbcKE5EXs5ifOJTeNyhOxyI7anC76nI8UjuePyW3XfjohR+phvn4AgbO68DIT6qFsf+HieWrcY07rmbT62t/F5876AZN/nUyUdSnQAF6yLwWvu/9B72TIu/T9XNbix5EYgtNKhNZIq3K7BpZJLe7/Ig8sp6wpXN7ip5CbolOpkdDxghWsa3FxyM5BFwZV3MlW4tsHtS24PNnptlfZSVLiuwR1K7gDaGZ+TT1Tzzr7BHUvuCJk7jxm5NBWu4A3wtQRfIUdONnRG2xpYNMBTCZ6Ae4NeCRVUDdwysuYSPAPxtA9Lk2TNFxb7zHr7Aa0Zkos=, lastRun: {kind: AnsibleJob, name: deploy-l-d0e92b6e25, cause: the trigger is new, created: '2026-06-01T12:00:10Z', state: waiting}, objects: {selected: 12, running: 11, successful: 1}, lastSuccessfulTime: '2026-06-01T12:00:10Z'}}
  - {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, metadata: {namespace: team, uid: uid-15, generation: 2, resourceVersion: '2', creationTimestamp: '2026-06-01T12:00:10Z', name: deploy-a-17f492bda5, labels: {tower.ansible.com/trigger: deploy, tower.ansible.com/finished: uid-15, tower.ansible.com/state: successful}, annotations: {tower.ansible.com/cause: the trigger is new, tower.ansible.com/trigger-uid: uid-14, tower.ansible.com/object-uid: uid-2}, ownerReferences: [{apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleTrigger, name: deploy, uid: uid-14, controller: true}]}, spec: {connection_secret: awx, job_template_name: Deploy, extra_vars: {belfry_object: {kind: Pod, name: a, namespace: team, uid: uid-2, labels: {app: web}, address: 192.0.2.7}}}, status: {observedGeneration: 1, conditions: [{type: Ready, status: 'True', reason: Successful, message: The job says Successful., observedGeneration: 1, lastTransitionTime: '2026-12-31T12:49:44Z'}, {type: Reconciling, status: 'False', reason: Successful, message: The job says Successful., observedGeneration: 1, lastTransitionTime: '2026-12-31T12:49:44Z'}, {type: Stalled, status: 'False', reason: Successful, message: The job says Successful., observedGeneration: 1, lastTransitionTime: '2026-12-31T12:49:44Z'}, {type: Successful, status: 'True', reason: Successful, message: The job says Successful., observedGeneration: 1, lastTransitionTime: '2026-12-31T12:49:44Z'}, {type: Running, status: 'False', reason: Successful, message: The job says Successful., observedGeneration: 1, lastTransitionTime: '2026-12-31T12:49:44Z'}, {type: Failure, status: 'False', reason: Successful, message: The job says Successful., observedGeneration: 1, lastTransitionTime: '2026-12-31T12:49:44Z'}], message: The job says Successful., isFinished: true, state: successful}}
  - {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, metadata: {namespace: team, uid: uid-16, generation: 2, resourceVersion: '2', creationTimestamp: '2026-06-01T12:00:10Z', name: deploy-b-8b78cb9509, labels: {tower.ansible.com/trigger: deploy}, annotations: {tower.ansible.com/cause: the trigger is new, tower.ansible.com/trigger-uid: uid-14, tower.ansible.com/object-uid: uid-3}, ownerReferences: [{apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleTrigger, name: deploy, uid: uid-14, controller: true}]}, spec: {connection_secret: awx, job_template_name: Deploy, extra_vars: {belfry_object: {kind: Pod, name: b, namespace: team, uid: uid-3, labels: {app: web}, address: 192.0.2.7}}}}
  - {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, metadata: {namespace: team, uid: uid-17, generation: 2, resourceVersion: '2', creationTimestamp: '2026-06-01T12:00:10Z', name: deploy-c-da728a762d, labels: {tower.ansible.com/trigger: deploy}, annotations: {tower.ansible.com/cause: the trigger is new, tower.ansible.com/trigger-uid: uid-14, tower.ansible.com/object-uid: uid-4}, ownerReferences: [{apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleTrigger, name: deploy, uid: uid-14, controller: true}]}, spec: {connection_secret: awx, job_template_name: Deploy, extra_vars: {belfry_object: {kind: Pod, name: c, namespace: team, uid: uid-4, labels: {app: web}, address: 192.0.2.7}}}}
  - {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, metadata: {namespace: team, uid: uid-18, generation: 2, resourceVersion: '2', creationTimestamp: '2026-06-01T12:00:10Z', name: deploy-d-8ba0b8fef5, labels: {tower.ansible.com/trigger: deploy}, annotations: {tower.ansible.com/cause: the trigger is new, tower.ansible.com/trigger-uid: uid-14, tower.ansible.com/object-uid: uid-5}, ownerReferences: [{apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleTrigger, name: deploy, uid: uid-14, controller: true}]}, spec: {connection_secret: awx, job_template_name: Deploy, extra_vars: {belfry_object: {kind: Pod, name: d, namespace: team, uid: uid-5, labels: {app: web}, address: 192.0.2.7}}}}
  - {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, metadata: {namespace: team, uid: uid-19, generation: 2, resourceVersion: '2', creationTimestamp: '2026-06-01T12:00:10Z', name: deploy-e-43342c80ba, labels: {tower.ansible.com/trigger: deploy}, annotations: {tower.ansible.com/cause: the trigger is new, tower.ansible.com/trigger-uid: uid-14, tower.ansible.com/object-uid: uid-6}, ownerReferences: [{apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleTrigger, name: deploy, uid: uid-14, controller: true}]}, spec: {connection_secret: awx, job_template_name: Deploy, extra_vars: {belfry_object: {kind: Pod, name: e, namespace: team, uid: uid-6, labels: {app: web}, address: 192.0.2.7}}}}
  - {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, metadata: {namespace: team, uid: uid-20, generation: 2, resourceVersion: '2', creationTimestamp: '2026-06-01T12:00:10Z', name: deploy-f-d7a103982e, labels: {tower.ansible.com/trigger: deploy}, annotations: {tower.ansible.com/cause: the trigger is new, tower.ansible.com/trigger-uid: uid-14, tower.ansible.com/object-uid: uid-7}, ownerReferences: [{apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleTrigger, name: deploy, uid: uid-14, controller: true}]}, spec: {connection_secret: awx, job_template_name: Deploy, extra_vars: {belfry_object: {kind: Pod, name: f, namespace: team, uid: uid-7, labels: {app: web}, address: 192.0.2.7}}}}
  - {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, metadata: {namespace: team, uid: uid-21, generation: 2, resourceVersion: '2', creationTimestamp: '2026-06-01T12:00:10Z', name: deploy-g-7c95735921, labels: {tower.ansible.com/trigger: deploy}, annotations: {tower.ansible.com/cause: the trigger is new, tower.ansible.com/trigger-uid: uid-14, tower.ansible.com/object-uid: uid-8}, ownerReferences: [{apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleTrigger, name: deploy, uid: uid-14, controller: true}]}, spec: {connection_secret: awx, job_template_name: Deploy, extra_vars: {belfry_object: {kind: Pod, name: g, namespace: team, uid: uid-8, labels: {app: web}, address: 192.0.2.7}}}}
  - {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, metadata: {namespace: team, uid: uid-22, generation: 2, resourceVersion: '2', creationTimestamp: '2026-06-01T12:00:10Z', name: deploy-h-5869fe9eda, labels: {tower.ansible.com/trigger: deploy}, annotations: {tower.ansible.com/cause: the trigger is new, tower.ansible.com/trigger-uid: uid-14, tower.ansible.com/object-uid: uid-9}, ownerReferences: [{apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleTrigger, name: deploy, uid: uid-14, controller: true}]}, spec: {connection_secret: awx, job_template_name: Deploy, extra_vars: {belfry_object: {kind: Pod, name: h, namespace: team, uid: uid-9, labels: {app: web}, address: 192.0.2.7}}}}
  - {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, metadata: {namespace: team, uid: uid-23, generation: 2, resourceVersion: '2', creationTimestamp: '2026-06-01T12:00:10Z', name: deploy-i-f089afa026, labels: {tower.ansible.com/trigger: deploy}, annotations: {tower.ansible.com/cause: the trigger is new, tower.ansible.com/trigger-uid: uid-14, tower.ansible.com/object-uid: uid-10}, ownerReferences: [{apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleTrigger, name: deploy, uid: uid-14, controller: true}]}, spec: {connection_secret: awx, job_template_name: Deploy, extra_vars: {belfry_object: {kind: Pod, name: i, namespace: team, uid: uid-10, labels: {app: web}, address: 192.0.2.7}}}}
  - {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, metadata: {namespace: team, uid: uid-24, generation: 2, resourceVersion: '2', creationTimestamp: '2026-06-01T12:00:10Z', name: deploy-j-fc0d7b4657, labels: {tower.ansible.com/trigger: deploy}, annotations: {tower.ansible.com/cause: the trigger is new, tower.ansible.com/trigger-uid: uid-14, tower.ansible.com/object-uid: uid-11}, ownerReferences: [{apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleTrigger, name: deploy, uid: uid-14, controller: true}]}, spec: {connection_secret: awx, job_template_name: Deploy, extra_vars: {belfry_object: {kind: Pod, name: j, namespace: team, uid: uid-11, labels: {app: web}, address: 192.0.2.7}}}}
  - {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, metadata: {namespace: team, uid: uid-25, generation: 2, resourceVersion: '2', creationTimestamp: '2026-06-01T12:00:10Z', name: deploy-k-096a9313b3, labels: {tower.ansible.com/trigger: deploy}, annotations: {tower.ansible.com/cause: the trigger is new, tower.ansible.com/trigger-uid: uid-14, tower.ansible.com/object-uid: uid-12}, ownerReferences: [{apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleTrigger, name: deploy, uid: uid-14, controller: true}]}, spec: {connection_secret: awx, job_template_name: Deploy, extra_vars: {belfry_object: {kind: Pod, name: k, namespace: team, uid: uid-12, labels: {app: web}, address: 192.0.2.7}}}}
  - {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, metadata: {namespace: team, uid: uid-26, generation: 2, resourceVersion: '2', creationTimestamp: '2026-06-01T12:00:10Z', name: deploy-l-d0e92b6e25, labels: {tower.ansible.com/trigger: deploy}, annotations: {tower.ansible.com/cause: the trigger is new, tower.ansible.com/trigger-uid: uid-14, tower.ansible.com/object-uid: uid-13}, ownerReferences: [{apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleTrigger, name: deploy, uid: uid-14, controller: true}]}, spec: {connection_secret: awx, job_template_name: Deploy, extra_vars: {belfry_object: {kind: Pod, name: l, namespace: team, uid: uid-13, labels: {app: web}, address: 192.0.2.7}}}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: team, uid: uid-27, generation: 1, resourceVersion: '1', creationTimestamp: '2026-06-01T12:00:10Z', name: m, labels: {app: web}}, status: {podIP: 192.0.2.7, conditions: [{type: Ready, status: 'True'}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: team, uid: uid-28, generation: 1, resourceVersion: '1', creationTimestamp: '2026-06-01T12:00:10Z', name: n, labels: {app: web}}, status: {podIP: 192.0.2.7, conditions: [{type: Ready, status: 'True'}]}}
  - {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, metadata: {namespace: team, uid: uid-29, generation: 1, resourceVersion: '1', creationTimestamp: '2026-06-01T12:00:10Z', name: deploy-m-97e9651ae1, labels: {tower.ansible.com/trigger: deploy}, annotations: {tower.ansible.com/cause: the trigger is new, tower.ansible.com/trigger-uid: uid-14, tower.ansible.com/unrecorded: 'false', tower.ansible.com/object-uid: uid-27}, ownerReferences: [{apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleTrigger, name: deploy, uid: uid-14, controller: true}]}, spec: {connection_secret: awx, job_template_name: Deploy, suspend: true, extra_vars: {belfry_object: {kind: Pod, name: m, namespace: team, uid: uid-27, labels: {app: web}, address: 192.0.2.7}}}}
  - {apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleJob, metadata: {namespace: team, uid: uid-30, generation: 1, resourceVersion: '1', creationTimestamp: '2026-06-01T12:00:10Z', name: deploy-n-d705760ee4, labels: {tower.ansible.com/trigger: deploy}, annotations: {tower.ansible.com/cause: the trigger is new, tower.ansible.com/trigger-uid: uid-14, tower.ansible.com/unrecorded: 'false', tower.ansible.com/object-uid: uid-28}, ownerReferences: [{apiVersion: tower.ansible.com/v1alpha1, kind: AnsibleTrigger, name: deploy, uid: uid-14, controller: true}]}, spec: {connection_secret: awx, job_template_name: Deploy, suspend: true, extra_vars: {belfry_object: {kind: Pod, name: n, namespace: team, uid: uid-28, labels: {app: web}, address: 192.0.2.7}}}}
