package bench

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// A shape is a fleet of Deployments with a budget each. NAME stands for each one's own name.
type shape struct {
	name, limit, selector string
}

const ownPods = "{matchLabels: {app: NAME, team: shop}}"

var (
	healthy  = shape{"fleet", "minAvailable: 2\n  unhealthyPodEvictionPolicy: AlwaysAllow", ownPods}
	blocking = shape{"findings", "minAvailable: 3", ownPods}
	shapes   = []shape{
		healthy,
		blocking,
		{"expressions", "maxUnavailable: 1", "{matchExpressions: [{key: team, operator: Exists}, {key: app, operator: In, values: [NAME]}, {key: job-name, operator: DoesNotExist}]}"},
		{"nothing", "maxUnavailable: 1", "{matchLabels: {app: NAMEx, team: shop}}"},
		{"everything", "maxUnavailable: 1", "{}"},
		{"shared-label", "maxUnavailable: 1", "{matchLabels: {team: shop}, matchExpressions: [{key: app, operator: NotIn, values: [old-NAME]}]}"},
	}
)

const podSpec = `containers:
- name: app
  image: registry.example/NAME:1.4.2
  env:
  - name: LOG_LEVEL
    value: info
  - name: PORT
    value: "8080"
  ports:
  - name: http
    containerPort: 8080
  readinessProbe:
    httpGet:
      path: /ready
      port: http
  resources:
    requests:
      cpu: 100m
      memory: 128Mi
topologySpreadConstraints:
- maxSkew: 1
  topologyKey: kubernetes.io/hostname
  whenUnsatisfiable: WHEN
  nodeTaintsPolicy: Honor
  labelSelector:
    matchLabels:
      app: NAME
`

func indent(text string, spaces int) string {
	pad := strings.Repeat(" ", spaces)
	return pad + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+pad) + "\n"
}

func controller(kind, metadata string, replicas int) string {
	return fmt.Sprintf(`apiVersion: apps/v1
kind: %s
metadata:
  name: NAME
%sspec:
  replicas: %d
  selector:
    matchLabels:
      app: NAME
  template:
    metadata:
      labels:
        app: NAME
        team: shop
    spec:
`, kind, metadata, replicas) + indent(podSpec, 6)
}

func (s shape) budget() string {
	return "apiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata:\n  name: NAME\nspec:\n  " + s.limit + "\n  selector: " + s.selector + "\n"
}

func named(name, when string, documents ...string) []string {
	for i := range documents {
		documents[i] = strings.NewReplacer("NAME", name, "WHEN", when).Replace(documents[i])
	}
	return documents
}

func (s shape) documents(first, count int) []string {
	const service = "apiVersion: v1\nkind: Service\nmetadata:\n  name: NAME\nspec:\n  selector:\n    app: NAME\n  ports:\n  - port: 80\n    targetPort: http\n"
	var all []string
	for i := first; i < first+count; i++ {
		all = append(all, named(fmt.Sprint("service-", i), "ScheduleAnyway", controller("Deployment", "", 3), service, s.budget())...)
	}
	return all
}

func stream(documents []string) string { return strings.Join(documents, "---\n") }

func yamlList(documents []string) string {
	var list strings.Builder
	list.WriteString("apiVersion: v1\nitems:\n")
	for _, document := range documents {
		list.WriteString("-" + indent(document, 2)[1:])
	}
	return list.String() + "kind: List\n"
}

func jsonList(b *testing.B, documents []string) string {
	b.Helper()
	items := make([][]byte, len(documents))
	for i, document := range documents {
		var err error
		if items[i], err = yaml.MustParse(document).MarshalJSON(); err != nil {
			b.Fatal(err)
		}
	}
	return `{"apiVersion":"v1","items":[` + string(bytes.Join(items, []byte(","))) + `],"kind":"List"}`
}

// snapshot is a dump of a cluster with 30 pods on each node, in workloads of 10 with a hard spread.
func snapshot(nodes int) []string {
	const podsPerNode, replicas = 30, 10
	var all []string
	for i := range nodes {
		all = append(all, fmt.Sprintf(`apiVersion: v1
kind: Node
metadata:
  name: node-%d
  labels:
    kubernetes.io/hostname: node-%[1]d
    topology.kubernetes.io/zone: zone-%d
status:
  allocatable:
    cpu: "8"
    memory: 32Gi
    pods: "110"
`, i, i%3))
	}
	owner := func(kind string) string {
		return "  ownerReferences:\n  - apiVersion: apps/v1\n    controller: true\n    kind: " + kind + "\n    name: NAME\n"
	}
	var conditions strings.Builder
	for _, condition := range []string{"PodReadyToStartContainers", "Initialized", "Ready", "ContainersReady", "PodScheduled"} {
		conditions.WriteString("  - lastProbeTime: null\n    lastTransitionTime: \"2026-01-01T00:00:00Z\"\n    status: \"True\"\n    type: " + condition + "\n")
	}
	status := "status:\n  phase: Running\n  conditions:\n" + conditions.String()
	status += "  containerStatuses:\n  - containerID: containerd://" + strings.Repeat("0", 64) + "\n    imageID: registry.example/NAME@sha256:" + strings.Repeat("1", 64) +
		"\n    name: app\n    ready: true\n    restartCount: 0\n    state:\n      running:\n        startedAt: \"2026-01-01T00:00:00Z\"\n"
	for i := range nodes * podsPerNode / replicas {
		objects := []string{controller("Deployment", "", replicas), controller("ReplicaSet", owner("Deployment"), replicas), shape{"", "maxUnavailable: 1", ownPods}.budget()}
		for pod := i * replicas; pod < (i+1)*replicas; pod++ {
			objects = append(objects, fmt.Sprintf("apiVersion: v1\nkind: Pod\nmetadata:\n  name: NAME-%d\n  labels:\n    app: NAME\n    team: shop\n%sspec:\n  nodeName: node-%d\n%s%s",
				pod, owner("ReplicaSet"), pod%nodes, indent(podSpec, 2), status))
		}
		all = append(all, named(fmt.Sprint("service-", i), "DoNotSchedule", objects...)...)
	}
	return all
}

func write(b *testing.B, dir, name, text string) string {
	b.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		b.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

// overlays writes apps, each a base with two overlays.
func overlays(b *testing.B, dir string, apps int) {
	b.Helper()
	for i := range apps {
		app := fmt.Sprint("apps/", i)
		write(b, dir, app+"/base/all.yaml", stream(healthy.documents(i, 1)))
		write(b, dir, app+"/base/kustomization.yaml", "resources: [all.yaml]\n")
		for replicas, name := range map[int]string{2: "staging", 5: "prod"} {
			write(b, dir, app+"/"+name+"/kustomization.yaml", fmt.Sprintf("namespace: %s\nresources: [../base]\nreplicas: [{name: service-%d, count: %d}]\n", name, i, replicas))
		}
	}
}

func charts(b *testing.B, dir string, count int) {
	b.Helper()
	for i := range count {
		chart := fmt.Sprint("charts/", i)
		write(b, dir, chart+"/Chart.yaml", fmt.Sprintf("apiVersion: v2\nname: service-%d\nversion: 1.0.0\n", i))
		write(b, dir, chart+"/values.yaml", "replicas: 2\n")
		write(b, dir, chart+"/templates/all.yaml", strings.Replace(stream(healthy.documents(i, 1)), "replicas: 3", "replicas: {{ .Values.replicas }}", 1))
	}
}
