package helm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pdblint/pdblint/lint/internal/process"
	"github.com/pdblint/pdblint/lint/manifest"
)

// A Release is how a chart is rendered.
type Release struct {
	Name      string
	Namespace string
	// Values are files, and Set is as for helm's --set.
	Values, Set []string
	// Minor is the minor version of Kubernetes, or 0 for helm's own.
	Minor       int
	APIVersions []string
	AllowRemote bool
	Timeout     time.Duration
}

// servedKinds are what charts ask a cluster about, with the first and last minor version to serve
// each. Offline, helm knows groups but no kinds, and a chart then leaves its budget out.
var servedKinds = []struct {
	name        string
	first, last int
}{
	{"policy/v1/PodDisruptionBudget", 21, 0},
	{"policy/v1beta1/PodDisruptionBudget", 5, 24},
	{"autoscaling/v1/HorizontalPodAutoscaler", 2, 0},
	{"autoscaling/v2/HorizontalPodAutoscaler", 23, 0},
	{"autoscaling/v2beta2/HorizontalPodAutoscaler", 12, 25},
	{"apps/v1/Deployment", 9, 0},
	{"apps/v1/StatefulSet", 9, 0},
	{"apps/v1/DaemonSet", 9, 0},
	{"batch/v1/CronJob", 21, 0},
	{"batch/v1beta1/CronJob", 8, 24},
	{"networking.k8s.io/v1/Ingress", 19, 0},
}

func (r Release) arguments(dir string) []string {
	args := []string{"helm", "template", cmp.Or(r.Name, "release-name"), dir, "--namespace=" + cmp.Or(r.Namespace, "default")}
	minor := cmp.Or(r.Minor, 999)
	if r.Minor > 0 {
		args = append(args, "--kube-version=1."+strconv.Itoa(r.Minor)+".0")
	}
	for _, kind := range servedKinds {
		if kind.first <= minor && minor <= cmp.Or(kind.last, minor) {
			args = append(args, "--api-versions="+kind.name)
		}
	}
	for _, version := range r.APIVersions {
		args = append(args, "--api-versions="+version)
	}
	for _, file := range r.Values {
		args = append(args, "--values="+file)
	}
	for _, assignment := range r.Set {
		args = append(args, "--set="+assignment)
	}
	return args
}

const skipSchema = "--skip-schema-validation"

// Render runs helm template. It fetches nothing and writes nothing.
func (c *Chart) Render(ctx context.Context, release Release) (*manifest.File, *manifest.Problem) {
	args := release.arguments(c.Dir)
	survey := survey{tree: c.tree, seen: map[string]bool{}}
	if survey.folder(c.Dir); survey.escape != "" {
		return nil, c.problem(c.tree.Name(survey.escape)+" links to outside the linted tree", "lint a folder that holds both")
	}
	if survey.mayFetch && !release.AllowRemote {
		args = append(args, skipSchema)
	}
	ctx, cancel := context.WithTimeoutCause(ctx, release.Timeout, fmt.Errorf("helm did not finish within %s", release.Timeout))
	defer cancel()
	text, err := process.Command{Dir: c.tree.Dir, Env: []string{"HELM_NO_PLUGINS=1", "HELM_DEBUG=false"}, Args: args}.Output(ctx)
	if err != nil {
		return nil, c.failure(err)
	}
	file := manifest.NewFile(c.tree.Name(filepath.Join(c.Dir, ChartFile)), text)
	file.Origin = &origin{chart: c, release: release, whole: true}
	return file, nil
}

func (c *Chart) problem(cause, help string) *manifest.Problem {
	return &manifest.Problem{
		Location: manifest.Location{File: c.tree.Name(filepath.Join(c.Dir, ChartFile))},
		Message:  cause,
		Unbuilt:  c.tree.Name(c.Dir),
		Help:     help,
	}
}

func (c *Chart) failure(err error) *manifest.Problem {
	said := err.Error()
	if _, rest, ok := strings.Cut(said, "Error: "); ok {
		said = rest
	}
	said, _, _ = strings.Cut(said, "Use --debug")
	said = manifest.WithoutQuotedText(strings.Join(strings.Fields(said), " "))
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return c.problem("helm is not on PATH", "install Helm 3 or 4, or pipe in the output of helm template")
	case strings.Contains(said, "missing in charts/ directory"):
		_, names, _ := strings.Cut(said, "missing in charts/ directory: ")
		return c.problem("charts/ lacks its dependencies: "+names, "run: helm dependency build "+c.tree.Name(c.Dir))
	case strings.Contains(said, skipSchema):
		return c.problem("this helm cannot be kept from downloading values schemas", "use Helm 3.16 or later, or pass --allow-remote")
	case strings.Contains(said, "did not finish"):
		return c.problem(said, "raise --helm-timeout if the chart is that slow")
	}
	problem := c.problem(said, "give it the values that it needs with --values or --set, or under scopes in .pdblint.yaml")
	// A parse error counts rendered lines, and only a template error the template's.
	if match := regexp.MustCompile(`([^\s("]+/templates/[^\s:]+):(\d+)`).FindStringSubmatch(said); match != nil {
		if found, ok := c.find(match[1]); ok && !found.packed {
			line, _ := strconv.Atoi(match[2])
			problem.Location = manifest.Location{File: c.tree.Name(found.file), Line: line, Column: 1, EndColumn: 2}
		}
	}
	return problem
}

// Inputs lists the files and folders that a release is made from.
func (c *Chart) Inputs(release Release) []string {
	folders := append([]string{c.Dir}, c.Local...)
	for i := 1; i < len(folders); i++ {
		for _, local := range Load(c.tree, folders[i]).Local {
			if !slices.Contains(folders, local) {
				folders = append(folders, local)
			}
		}
	}
	return append(folders, release.Values...)
}
