package main

import (
	"bufio"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/config"
	"github.com/pdblint/pdblint/lint/report"
)

func (a *app) checksCommand() *cobra.Command {
	formats := map[string]func(*bufio.Writer, lint.Registry, report.Options) error{
		"text": report.ChecksText, "json": report.ChecksJSON, "markdown": report.ChecksMarkdown,
	}
	command := &cobra.Command{
		Use:   "checks",
		Short: "List the checks",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return a.print(func(out *bufio.Writer, options report.Options) error {
				return formats[a.format](out, a.registry, options)
			})
		},
	}
	a.addFormatFlag(command, "text", "json", "markdown")
	return command
}

func (a *app) explainCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "explain CHECK",
		Short:     "Say what a check reports and why, with a failing and a corrected example",
		Example:   "  pdblint explain pdb-blocks-drain",
		ValidArgs: a.registry.IDs(),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one check (pdblint checks lists them)")
			}
			check := a.registry.Find(args[0])
			if check == nil {
				return a.unknownCheck(args[0])
			}
			return a.print(func(out *bufio.Writer, options report.Options) error {
				report.Explain(out, check, options)
				return nil
			})
		},
	}
}

func (a *app) unknownCheck(id string) error {
	return fmt.Errorf("%s (pdblint checks lists them)", config.UnknownCheck(id, a.registry.IDs()))
}
