//go:build conformance

package conformance

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
)

// askInvalid writes a budget with one or two odd parts, each on or near the edge of what is allowed.
func askInvalid(n *namespace, d dice) trial {
	top := members{"apiVersion": `"policy/v1"`, "kind": `"PodDisruptionBudget"`}
	metadata, spec := members{"name": `"b"`}, members{"minAvailable": "1", "selector": `{"matchLabels": {"app": "w"}}`}
	for range pick(d, 1, 1, 1, 2) {
		pick(d,
			func() { metadata["name"] = d.oddName() },
			func() { metadata["name"], metadata["generateName"] = pick(d, `"b"`, `""`, "null"), d.oddName() },
			func() { metadata["labels"] = d.oddLabels() },
			func() { metadata["annotations"] = d.oddAnnotations() },
			func() { metadata["finalizers"] = d.oddFinalizers() },
			func() { metadata["ownerReferences"] = d.oddOwners() },
			func() { metadata["managedFields"] = pick(d, oddManagers...) },
			func() { spec["minAvailable"] = d.oddLimit() },
			func() {
				spec["minAvailable"], spec["maxUnavailable"] = pick(d, "null", "null", "null", "0"), d.oddLimit()
			},
			func() { spec["selector"] = `{"matchLabels": ` + d.oddLabels() + `}` },
			func() { spec["selector"] = `{"matchExpressions": [` + d.oddExpression() + `]}` },
			func() { spec["selector"] = pick(d, oddSelectors...) },
			func() { spec["unhealthyPodEvictionPolicy"] = pick(d, oddPolicies...) },
			func() { top["status"] = pick(d, oddStatuses...) },
			func() { pick(d, top, metadata, spec)[pick(d, strayFields...)] = pick(d, "1", "null", "{}", `"x"`) },
		)()
	}
	top["metadata"], top["spec"] = metadata.text(n), spec.text(n)
	budget := json.RawMessage(top.text(n))
	reply := n.try(http.MethodPost, collection(budgetKind, n.name)+dryRun, budget)
	if reply.code != http.StatusCreated && reply.code != http.StatusBadRequest && reply.code != http.StatusUnprocessableEntity {
		n.t.Fatalf("no verdict on %s: %d %s", budget, reply.code, reply.body)
	}
	n.t.Logf("%.400s", reply.body)
	answer := facts{}
	answer.set("rejected", "", reply.code != http.StatusCreated)
	return trial{Input: []json.RawMessage{budget}, Answer: answer}
}

// members are those of a JSON object, each as JSON text, since the API's types could not hold them.
type members map[string]string

func (m members) text(n *namespace) string {
	raw := map[string]json.RawMessage{}
	for name, value := range m {
		raw[name] = json.RawMessage(value)
	}
	return string(encode(n.t, raw))
}

var (
	oddSelectors = []string{
		"null", "{}", "[]", `"app=w"`, `{"app": "w"}`, `{"matchLabels": null}`, `{"matchLabels": []}`, `{"matchlabels": {}}`,
		`{"matchExpressions": []}`, `{"matchExpressions": {}}`, `{"matchExpressions": [null]}`, `{"matchExpressions": [{}]}`,
	}
	oddPolicies = []string{`"AlwaysAllow"`, `"IfHealthyBudget"`, `"alwaysAllow"`, `"Never"`, `""`, "null", "true"}
	oddStatuses = []string{
		"null", "{}", "[]", `{"expectedPods": -1}`, `{"expectedPods": "3"}`, `{"allowed": 1}`, `{"disruptedPods": null}`,
		`{"conditions": []}`, `{"conditions": {}}`, `{"conditions": [{"kind": "x"}]}`, `{"currentHealthy": 1.5}`,
		`{"expectedPods": 2147483648}`, `{"disruptedPods": {"p": "2025-01-31T12:00:00Z"}}`, `{"disruptedPods": {"p": "now"}}`,
		`{"conditions": [{"status": true}]}`, `{"conditions": [{"lastTransitionTime": ""}]}`, `{"conditions": [{"lastTransitionTime": null}]}`,
	}
	oddManagers = []string{
		"[]", "{}", "[null]", `[{"owner": "x"}]`, `[{"manager": 1}]`, `[{"time": "2025-01-31"}]`,
		`[{"manager": "m", "operation": "Update", "apiVersion": "policy/v1", "time": "2025-01-31T12:00:00Z", "fieldsType": "FieldsV1", "fieldsV1": {"f:spec": {}}}]`,
	}
	strayFields = []string{
		"minavailable", "MaxUnavailable", "maxUnavailable", "selector", "labels", "replicas", "matchLabels", "clusterName",
		"creationTimestamp", "generation", "uid", "selfLink", "deletionGracePeriodSeconds",
	}
)

func letters(count int) string { return strings.Repeat("a", count) }

func (d dice) oddName() string {
	if d.oneIn(6) {
		return pick(d, "null", "7", "true")
	}
	return strconv.Quote(pick(d, "", "Web", "web_1", "web.pdb", "web-", "-web", "a b", "a:b", "a/b", "a%b", ".", "..", "...", "é", letters(64), letters(254)))
}

func (d dice) oddKey() string {
	return strconv.Quote(pick(d, "app", "app", "app", "App_1.x", "example.com/app", "Example.com/app", "a/b/c", "/app", "example.com/", "",
		"-app", "a b", letters(63), letters(64), letters(253)+"/app", letters(254)+"/app"))
}

func (d dice) oddValue() string {
	if d.oneIn(5) {
		return pick(d, "null", "1", "1.5", "true", "[]", "{}")
	}
	return strconv.Quote(pick(d, "w", "w", "w", "", "1", "V1.2_3", "1.2+3", "a b", "-w", "w.", "a/b", "é", "*", letters(63), letters(64)))
}

func (d dice) oddLabels() string {
	if d.oneIn(2) {
		return `{` + d.oddKey() + `: "w"}`
	}
	return `{"app": ` + d.oddValue() + `}`
}

func (d dice) oddAnnotations() string {
	const largest = 256 << 10
	if d.oneIn(5) {
		return fmt.Sprintf(`{"k": %q}`, letters(largest-d.IntN(2)))
	}
	return d.oddLabels()
}

func (d dice) oddFinalizers() string {
	return pick(d, "["+d.oddKey()+"]", "["+d.oddKey()+"]", "null", "[]", "[1]", `"orphan"`, `["orphan"]`, `["orphan", "foregroundDeletion"]`)
}

func (d dice) oddOwners() string {
	const whole = `{"apiVersion": "example.com/v1", "kind": "App", "name": "a", "uid": "1", "controller": true}`
	altered := strings.Replace(whole, pick(d, `"example.com/v1"`, `"App"`, `"a"`, `"1"`, "true", `"uid"`), pick(d, `""`, `"x"`), 1)
	return pick(d, "[]", whole, "["+whole+"]", "["+altered+"]", "["+altered+"]", "["+whole+","+strings.Replace(whole, `"1"`, `"2"`, 1)+"]")
}

func (d dice) oddLimit() string {
	return pick(d, "0", "-1", "1.5", "2147483647", "2147483648", "true", "null", "[]", "{}", `""`, `"1"`, `"0%"`, `"100%"`, `"101%"`, `"007%"`,
		`"-1%"`, `"+1%"`, `"12.5%"`, `"50 %"`, `" 50%"`, `"%"`, `"50%%"`, `"half"`, `"99999999999999999999%"`)
}

func (d dice) oddExpression() string {
	key, operator, values := `"app"`, pick(d, "In", "NotIn", "Exists", "DoesNotExist"), pick(d, `["w"]`, "[]", "null")
	pick(d,
		func() {},
		func() { key = d.oddKey() },
		func() { operator = pick(d, "in", "Equals", "Gt", "") },
		func() { operator, values = "In", pick(d, "["+d.oddValue()+"]", "["+d.oddValue()+"]", `"w"`) },
	)()
	return fmt.Sprintf(`{"key": %s, "operator": %q, "values": %s}`, key, operator, values)
}
