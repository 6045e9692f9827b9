package report

import (
	"bufio"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/phrase"
)

// BudgetsText writes the table of pdblint budgets.
func BudgetsText(out *bufio.Writer, result *lint.Result, options Options) error {
	s := screen{out, options}
	if len(result.Budgets) == 0 {
		s.line("no budgets beside ", phrase.Count(result.WorkloadsChecked, "workload"))
		return nil
	}
	rows := [][]string{nil}
	for _, heading := range budgetHeadings(result) {
		rows[0] = append(rows[0], strings.ToUpper(heading))
	}
	for _, row := range result.Budgets {
		rows = append(rows, budgetCells(row, result))
	}
	for i, line := range aligned(rows) {
		if i == 0 {
			line = s.paint(bold, line)
		} else if row := result.Budgets[i-1]; row.Rejected || row.DisruptionsAllowed != nil && *row.DisruptionsAllowed == 0 {
			line = s.paint(styles[lint.Error], line)
		}
		s.line(line)
	}
	return nil
}

// aligned pads all cells but each row's last into columns.
func aligned(rows [][]string) []string {
	var widths []int
	for _, row := range rows {
		widths = append(widths, make([]int, max(0, len(row)-len(widths)))...)
		for i := range row {
			row[i] = Inert(row[i])
			widths[i] = max(widths[i], min(columns(row[i]), widestColumn))
		}
	}
	lines := make([]string, len(rows))
	for r, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", 2+max(0, widths[i]-columns(cell))))
		}
		lines[r] = strings.TrimRight(line.String(), " ")
	}
	return lines
}

// widestColumn keeps one long name from stretching every row.
const widestColumn = 100

func budgetHeadings(result *lint.Result) []string {
	headings := []string{"Namespace", "Name", "Min available", "Max unavailable", "Expected", "Desired healthy", "Allowed disruptions", "Covers"}
	if len(result.Scopes) > 1 {
		headings = slices.Insert(headings, 0, "Scope")
	}
	return headings
}

func budgetCells(row lint.BudgetRow, result *lint.Result) []string {
	count := func(value *int64) string {
		switch {
		case row.Rejected:
			return "-"
		case value == nil:
			return "?"
		default:
			return strconv.FormatInt(*value, 10)
		}
	}
	const named = 3
	covers := cmp.Or(strings.Join(row.Covers[:min(len(row.Covers), named)], ", "), "nothing")
	if row.Workloads > named {
		covers += fmt.Sprintf(" and %d more", row.Workloads-named)
	}
	if row.Rejected {
		covers = "rejected"
	}
	if len(row.Remarks) > 0 {
		covers += " (" + strings.Join(row.Remarks, "; ") + ")"
	}
	cells := []string{
		row.Namespace, row.Name, cmp.Or(row.MinAvailable, "N/A"), cmp.Or(row.MaxUnavailable, "N/A"),
		count(row.ExpectedPods), count(row.DesiredHealthy), count(row.DisruptionsAllowed), covers,
	}
	if len(result.Scopes) > 1 {
		cells = slices.Insert(cells, 0, row.Scope)
	}
	return cells
}

// BudgetsJSON writes the same as JSON.
func BudgetsJSON(out *bufio.Writer, result *lint.Result, _ Options) error {
	type rejected struct {
		Scope     string `json:"scope"`
		Namespace string `json:"namespace"`
		Name      string `json:"name"`
		Reason    string `json:"reason"`
	}
	report := struct {
		FormatVersion int              `json:"formatVersion"`
		Budgets       []lint.BudgetRow `json:"budgets"`
		Rejected      []rejected       `json:"rejected"`
		Problems      []jsonProblem    `json:"problems"`
	}{FormatVersion: FormatVersion, Problems: jsonProblems(result.Problems)}
	for _, row := range result.Budgets {
		if row.Rejected {
			report.Rejected = append(report.Rejected, rejected{row.Scope, row.Namespace, row.Name, row.Remarks[0]})
		} else {
			report.Budgets = append(report.Budgets, row)
		}
	}
	return encode(out, report)
}
