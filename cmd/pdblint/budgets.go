package main

import (
	"github.com/spf13/cobra"

	"github.com/pdblint/pdblint/lint/report"
)

func (a *app) budgetsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "budgets [PATH...]",
		Short: "Print what kubectl get pdb would after the apply, and whom each budget covers",
		Long: `Prints each budget's status with every pod healthy and autoscalers at their floors. For a dump of a live
cluster it counts the real pods. A count that the input cannot decide is ? (null in JSON).`,
		Example: `  helm template ./chart | pdblint budgets -
  kubectl get pods,pdb,deploy,rs,sts,ds,jobs -A -o yaml | pdblint budgets -`,
		RunE: func(command *cobra.Command, paths []string) error {
			options, err := a.options(paths)
			if err != nil {
				return err
			}
			options.Budgets = true
			result, err := a.run(command.Context(), nil, options)
			if err != nil {
				return err
			}
			a.tell(result.Input)
			if a.format == "json" {
				return a.printResult(report.BudgetsJSON, result)
			}
			return a.printResult(report.BudgetsText, result)
		},
	}
	a.addFormatFlag(command, "text", "json")
	a.addInputFlags(command)
	return command
}
