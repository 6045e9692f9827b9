//go:build conformance

package conformance

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	schedulingv1 "k8s.io/api/scheduling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/version"
)

const loopback = "127.0.0.1"

// A controlPlane is a running cluster without kubelets.
type controlPlane struct {
	// ctx ends with the test, or when one of the programs stops.
	ctx  context.Context
	stop context.CancelCauseFunc

	dir, url, token, kubeconfig string
	client                      *http.Client
}

const kubeconfigText = `
apiVersion: v1
kind: Config
current-context: test
contexts: [{name: test, context: {cluster: test, user: test}}]
clusters: [{name: test, cluster: {server: %q, certificate-authority: %q}}]
users: [{name: test, user: {token: %q}}]
`

func startControlPlane(t *testing.T) *controlPlane {
	p := &controlPlane{dir: t.TempDir(), token: rand.Text()}
	p.ctx, p.stop = context.WithCancelCause(t.Context())
	if deadline, ok := t.Deadline(); ok {
		// A test that times out runs no cleanup, and would leave the programs behind.
		timer := time.AfterFunc(time.Until(deadline)-5*time.Second, func() { p.stop(context.DeadlineExceeded) })
		t.Cleanup(func() { timer.Stop() })
	}
	ports := freePorts(t, 3)
	store, peer := "http://"+net.JoinHostPort(loopback, ports[0]), "http://"+net.JoinHostPort(loopback, ports[1])
	identity := newIdentity(t)
	cert, key := p.write(t, "cert.pem", identity.cert), p.write(t, "key.pem", identity.key)
	p.url, p.client = "https://"+net.JoinHostPort(loopback, ports[2]), identity.trustingClient()
	p.kubeconfig = p.write(t, "kubeconfig", fmt.Appendf(nil, kubeconfigText, p.url, cert, p.token))

	p.start(t, "etcd", "--data-dir="+filepath.Join(p.dir, "etcd"), "--unsafe-no-fsync",
		"--listen-client-urls="+store, "--advertise-client-urls="+store,
		"--listen-peer-urls="+peer, "--initial-advertise-peer-urls="+peer, "--initial-cluster=default="+peer)
	p.start(t, "kube-apiserver", "--etcd-servers="+store, "--cert-dir="+p.dir,
		"--bind-address="+loopback, "--advertise-address="+loopback, "--secure-port="+ports[2], "--endpoint-reconciler-type=none",
		"--tls-cert-file="+cert, "--tls-private-key-file="+key,
		"--token-auth-file="+p.write(t, "tokens.csv", []byte(p.token+",test,test,system:masters\n")),
		"--service-account-issuer=test", "--service-account-key-file="+key, "--service-account-signing-key-file="+key,
		// Each of these waits for a controller that does not run here.
		"--disable-admission-plugins=ServiceAccount,TaintNodesByCondition")
	p.await(t, "the API server", func() bool {
		reply, err := p.send(http.MethodGet, "/readyz", nil)
		return err == nil && reply.code == http.StatusOK
	})
	asClient := []string{"--kubeconfig=" + p.kubeconfig, "--secure-port=0", "--leader-elect=false", "--kube-api-qps=1000", "--kube-api-burst=1000"}
	p.start(t, "kube-scheduler", asClient...)
	p.start(t, "kube-controller-manager", append(asClient,
		"--controllers=daemonset,deployment,disruption,job,replicaset,replicationcontroller,resourcequota,statefulset")...)

	for i := range sharedNodes {
		p.must(t, http.MethodPost, "/api/v1/nodes", newNode(fmt.Sprint("shared-", i), "shared"), nil)
	}
	p.must(t, http.MethodPost, "/apis/scheduling.k8s.io/v1/priorityclasses", schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: priorityClass}}, nil)
	return p
}

// freePorts holds each port until it has them all, so that they differ.
func freePorts(t *testing.T, count int) []string {
	if count == 0 {
		return nil
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.ParseIP(loopback)})
	must(t, err)
	ports := append(freePorts(t, count-1), strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	must(t, listener.Close())
	return ports
}

func (p *controlPlane) write(t *testing.T, name string, content []byte) string {
	path := filepath.Join(p.dir, name)
	must(t, os.WriteFile(path, content, 0o600))
	return path
}

// start runs a program until the test ends. If it stops sooner, every wait fails with the end of its log.
func (p *controlPlane) start(t *testing.T, program string, args ...string) {
	log, err := os.Create(filepath.Join(p.dir, program+".log"))
	must(t, err)
	command := exec.CommandContext(p.ctx, program, args...)
	command.Stdout, command.Stderr = log, log
	must(t, command.Start())
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		err := command.Wait()
		said, _ := os.ReadFile(log.Name())
		p.stop(fmt.Errorf("%s stopped: %w\n%s", program, err, said[max(0, len(said)-2000):]))
	}()
	t.Cleanup(func() {
		<-ended
		must(t, log.Close())
	})
}

// await polls until a condition holds.
func (p *controlPlane) await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	const patience, longestPause = time.Minute, 400 * time.Millisecond
	start := time.Now()
	for pause := 30 * time.Millisecond; !holds(); pause = min(pause*3/2, longestPause) {
		must(t, context.Cause(p.ctx))
		if time.Since(start) > patience {
			// Every later case would be likely to wait as long.
			p.stop(fmt.Errorf("%s gave up waiting for %s", t.Name(), what))
		}
		time.Sleep(pause)
	}
}

func (p *controlPlane) version(t *testing.T) string {
	var info version.Info
	p.must(t, http.MethodGet, "/version", nil, &info)
	return info.GitVersion
}
