package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/config"
	"github.com/pdblint/pdblint/lint/source"
)

// inputFlags are the flags of every command that reads manifests.
type inputFlags struct {
	dir string

	config, stdinName       string
	namespace               string
	version, platform       string
	nodes, zones            int
	exclude                 []string
	helm                    source.Helm
	allowEmpty, allowRemote bool
}

// mostNodes is what Kubernetes supports in one cluster.
const mostNodes = 5000

func (a *app) addInputFlags(command *cobra.Command) {
	in, flags := &a.input, command.Flags()
	flags.StringVar(&in.config, "config", "", "configuration `file` (default: the nearest .pdblint.yaml, looking upward)")
	flags.StringVarP(&in.namespace, "namespace", "n", "", "`name` of the namespace for objects without one")
	flags.StringVar(&in.version, "kubernetes-version", "", "the cluster's `version`, such as 1.31 (default: the newest)")
	flags.StringVar(&in.platform, "platform", "", "what drains the nodes: "+strings.Join(cluster.PlatformIDs(), ", "))
	flags.IntVar(&in.nodes, "nodes", 0, "how many nodes the cluster has")
	flags.IntVar(&in.zones, "zones", 0, "how many zones they are in")
	flags.StringArrayVar(&in.exclude, "exclude", nil, "pass over paths that match a `pattern`, as in .gitignore")
	flags.StringSliceVarP(&in.helm.Values, "values", "f", nil, "values `file` for charts")
	flags.StringArrayVar(&in.helm.Set, "set", nil, "`key=value` for charts, as for helm")
	flags.StringSliceVar(&in.helm.APIVersions, "api-versions", nil, "further `APIs` that charts test for, as for helm")
	flags.DurationVar(&in.helm.Timeout, "helm-timeout", source.DefaultHelmTimeout, "how long helm gets for one chart")
	flags.StringVar(&in.stdinName, "stdin-filename", "", "`name` for standard input in reports")
	flags.BoolVar(&in.allowEmpty, "allow-empty", false, "accept input with no Kubernetes object")
	flags.BoolVar(&in.allowRemote, "allow-remote", false, "let builds fetch remote Kustomize bases and values schemas")
	flags.BoolVarP(&a.verbose, "verbose", "v", false, "show the scopes, and everything that is otherwise cut short")
	offer(command, "platform", cluster.PlatformIDs()...)
}

// options joins the flags to the configuration, which they override.
func (a *app) options(paths []string) (lint.Options, error) {
	in := &a.input
	dir, err := os.Getwd()
	if err != nil {
		return lint.Options{}, err
	}
	in.dir = source.Resolve(dir, ".")
	if slices.Contains(paths, source.Stdin) && isTerminal(a.stdin) {
		return lint.Options{}, errors.New("standard input is a terminal; pipe manifests in, as in: helm template CHART | pdblint -")
	}
	if len(paths) == 0 && a.isPiped() {
		a.tell(&lint.Input{Notices: []string{"linting the current folder; to read the pipe, run: pdblint -"}})
	}
	settings, err := a.configuration()
	if err != nil {
		return lint.Options{}, err
	}
	if err := in.override(&settings); err != nil {
		return lint.Options{}, err
	}
	if !in.allowRemote {
		stayOffline()
	}
	return lint.Options{
		Dir: in.dir, Paths: paths, Stdin: a.stdin, StdinName: in.stdinName,
		Config: settings, Helm: in.helm, AllowEmpty: in.allowEmpty, AllowRemote: in.allowRemote,
	}, nil
}

// isPiped reports whether a person at a terminal has piped something in. In CI, a pipe means nothing.
func (a *app) isPiped() bool {
	info, err := a.stdin.Stat()
	return err == nil && info.Mode()&os.ModeNamedPipe != 0 && isTerminal(a.stderr)
}

func (a *app) configuration() (config.Config, error) {
	in := &a.input
	path, found := config.Find(in.dir)
	if in.config != "" {
		path, found = filepath.Join(source.Resolve(in.dir, filepath.Dir(in.config)), filepath.Base(in.config)), true
	}
	if !found {
		return config.Config{Checks: map[string]string{}}, nil
	}
	name, _ := filepath.Rel(in.dir, path)
	settings, problems := config.Load(path, filepath.ToSlash(cmp.Or(in.config, name)), a.registry.IDs())
	if len(problems) > 0 {
		return config.Config{}, a.refuse(problems)
	}
	return settings, nil
}

func (in *inputFlags) override(settings *config.Config) error {
	target := &settings.Target
	if in.namespace != "" && len(validation.IsDNS1123Label(in.namespace)) > 0 {
		return fmt.Errorf("--namespace %q is not a namespace's name", in.namespace)
	}
	if in.nodes < 0 || in.nodes > mostNodes || in.zones < 0 || in.zones > mostNodes {
		return fmt.Errorf("--nodes and --zones must be from 1 to %d", mostNodes)
	}
	target.Namespace, target.Nodes, target.Zones = cmp.Or(in.namespace, target.Namespace), cmp.Or(in.nodes, target.Nodes), cmp.Or(in.zones, target.Zones)
	if target.Nodes > 0 && target.Zones > target.Nodes {
		return fmt.Errorf("%d nodes cannot be in %d zones", target.Nodes, target.Zones)
	}
	if in.platform != "" {
		if err := choice("platform", in.platform, cluster.PlatformIDs()...); err != nil {
			return err
		}
		target.Platform, _ = cluster.FindPlatform(in.platform)
	}
	var err error
	if in.version != "" {
		if target.Version, err = cluster.ParseVersion(in.version); err != nil {
			return fmt.Errorf("--kubernetes-version: %w", err)
		}
	}
	for _, text := range in.exclude {
		pattern, err := source.NewPattern(in.dir, text)
		if err != nil {
			return fmt.Errorf("--exclude: %w", err)
		}
		settings.Exclude = append(settings.Exclude, pattern)
	}
	for _, file := range in.helm.Values {
		if _, err := os.Stat(file); err != nil {
			return fmt.Errorf("--values: %w", err)
		}
	}
	return nil
}
