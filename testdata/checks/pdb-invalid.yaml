---
# Both limits.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: both}
spec:
  minAvailable: 1 # want
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# A null limit is no limit.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: null-limit}
spec:
  minAvailable: null
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# A quoted number.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: quoted}
spec:
  minAvailable: "2" # want
  selector: {matchLabels: {app: web}}
---
# A negative number.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: negative}
spec:
  minAvailable: -1 # want
  selector: {matchLabels: {app: web}}
---
# A fraction.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: fraction}
spec:
  minAvailable: 1.5 # want
  selector: {matchLabels: {app: web}}
---
# kubectl sends 2.0 as 2.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: whole-float}
spec:
  minAvailable: 2.0
  selector: {matchLabels: {app: web}}
---
# Past 32 bits.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: overflow}
spec:
  minAvailable: 4294967296 # want
  selector: {matchLabels: {app: web}}
---
# Above 100%.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: over}
spec:
  maxUnavailable: 101% # want
  selector: {matchLabels: {app: web}}
---
# An unknown field.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: misspelled}
spec:
  minavailable: 1 # want
  selector: {matchLabels: {app: web}}
---
# Labels straight below selector.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: flat}
spec:
  maxUnavailable: 1
  selector: {app: web} # want
---
# kubectl reads yes as a boolean.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: boolean}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {leader: yes}} # want
---
# No such operator.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: operator}
spec:
  maxUnavailable: 1
  selector: {matchExpressions: [{key: app, operator: Equals, values: [web]}]} # want
---
# No such policy.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: policy}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: Always # want
  selector: {matchLabels: {app: web}}
---
# No such version.
apiVersion: policy/v2 # want
kind: PodDisruptionBudget
metadata: {name: web, namespace: api}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# The API server reads a status before it drops it.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: status}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
status:
  conditions: [{type: DisruptionAllowed, status: True}] # want
---
# An empty list is not an empty selector.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: list}
spec:
  maxUnavailable: 1
  selector: [] # want
---
# A value that is overridden never reaches the server.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: overridden}
spec:
  <<: {maxUnavailable: 0.5, selector: {app: web}}
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# However much is wrong with it, it hides no other fault.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: crowded}
spec:
  <<: {selector: {a: x, b: x, c: x, d: x, e: x, f: x, g: x, h: x, i: x, j: x}}
  maxUnavailable: 0.5 # want
  selector: {matchLabels: {app: web}}
