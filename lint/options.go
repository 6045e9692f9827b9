package lint

import (
	"cmp"
	"io"
	"os"
	"slices"

	"github.com/pdblint/pdblint/lint/config"
	"github.com/pdblint/pdblint/lint/source"
)

// Options say what to lint and how. The zero Options lints the working folder with the defaults.
type Options struct {
	// Dir is the working folder, if not the process's.
	Dir string
	// Paths are files, folders, charts and kustomizations. "-" is Stdin, which reports call StdinName.
	Paths     []string
	Stdin     io.Reader
	StdinName string

	Config config.Config
	Helm   source.Helm
	// AllowEmpty accepts input that holds no Kubernetes object.
	AllowEmpty bool
	// AllowRemote lets builds use the network.
	AllowRemote bool

	// Touched, if set, limits the run to the scopes that are made from these files.
	Touched *source.Changes
	// Baseline holds the fingerprints of findings to hide.
	Baseline map[string]bool
	// Since is a git ref whose findings are hidden.
	Since string
	// Budgets asks for Result.Budgets.
	Budgets bool
	// Progress is told, from several goroutines, how many of the files and builds have been read.
	Progress func(done, total int)
}

func (o *Options) request() (source.Request, error) {
	dir := o.Dir
	if dir == "" {
		var err error
		if dir, err = os.Getwd(); err != nil {
			return source.Request{}, err
		}
	}
	paths := o.Paths
	if len(paths) == 0 {
		paths = []string{"."}
	}
	return source.Request{
		Dir: source.Resolve(dir, "."), Paths: paths, Stdin: cmp.Or(o.Stdin, io.Reader(os.Stdin)), StdinName: o.StdinName,
		Exclude: o.Config.Exclude, Declared: o.Config.Scopes, Home: o.Config.Dir(), Helm: o.Helm,
		Namespace: o.Config.Target.Namespace, Minor: int(o.Config.Target.Version), AllowRemote: o.AllowRemote,
	}, nil
}

// Enabled returns the checks that a configuration has switched on.
func (r Registry) Enabled(settings *config.Config) Registry {
	return slices.DeleteFunc(slices.Clone(r), func(check *Check) bool {
		setting := settings.Checks[check.ID]
		return setting == config.Off || setting == "" && check.Off
	})
}

// graded applies the configured severity. A finding that its check has graded down, for being less
// sure, is never raised.
func graded(finding *Finding, settings *config.Config) Severity {
	configured, ok := ParseSeverity(settings.Checks[finding.Check.ID])
	switch {
	case !ok:
		return finding.Severity
	case finding.Severity < finding.Check.Severity:
		return min(finding.Severity, configured)
	default:
		return configured
	}
}
