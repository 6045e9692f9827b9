// Package conformance compares pdblint's numbers and verdicts with Kubernetes' own. It holds only tests.
//
// A plain go test replays the answers recorded in testdata/conformance. With the build tag
// conformance, TestLive starts a control plane on 127.0.0.1 and puts seeded random cases to both. It
// needs etcd, kube-apiserver, kube-controller-manager, kube-scheduler and kubectl on PATH.
//
//	go test -tags conformance ./lint/conformance
//	go test -tags conformance ./lint/conformance -timeout 30m -seed 7 -cases 2000
//	go test -tags conformance ./lint/conformance -seed 7 -run 'TestLive/quota/^12$'
//	go test -tags conformance ./lint/conformance -run TestLive -seed 3 -cases 250 -record
package conformance
