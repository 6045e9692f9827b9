package report

import (
	"bufio"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/drain"
	"github.com/pdblint/pdblint/lint/phrase"
)

// A Rehearsal is the drain of one scope.
type Rehearsal struct {
	Scope string
	*drain.Result
}

// DrainJSON writes rehearsals as one, whose outcome is the first that is not "completes".
func DrainJSON(out *bufio.Writer, rehearsals []Rehearsal, _ Options) error {
	type pod struct {
		*drain.Move
		Scope string `json:"scope,omitzero"`
	}
	report := struct {
		FormatVersion int           `json:"formatVersion"`
		Outcome       drain.Outcome `json:"outcome"`
		Clean         bool          `json:"clean"`
		Causes        []drain.Cause `json:"causes"`
		Nodes         []*drain.Step `json:"nodes"`
		Pods          []pod         `json:"pods"`
		Workloads     []*drain.Dip  `json:"workloads"`
		Remarks       []string      `json:"remarks"`
		Assumptions   []string      `json:"assumptions"`
		NotModelled   []string      `json:"notModelled"`
	}{FormatVersion: FormatVersion, Outcome: drain.Completes, Clean: true}
	for _, each := range rehearsals {
		if report.Outcome == drain.Completes {
			report.Outcome = each.Outcome
		}
		if len(rehearsals) == 1 {
			each.Scope = ""
		}
		for _, step := range each.Steps {
			for _, move := range step.Moves {
				report.Pods = append(report.Pods, pod{move, each.Scope})
			}
		}
		report.Clean = report.Clean && each.Clean()
		report.Causes, report.Nodes, report.Workloads = append(report.Causes, each.Causes...), append(report.Nodes, each.Steps...), append(report.Workloads, each.Dips...)
		report.Remarks, report.NotModelled = append(report.Remarks, each.Remarks...), append(report.NotModelled, each.Unmodelled...)
		report.Assumptions = append(report.Assumptions, each.Assumptions...)
	}
	return encode(out, report)
}

// DrainText writes each rehearsal: its outcome, the timeline, then the causes.
func DrainText(out *bufio.Writer, rehearsals []Rehearsal, options Options) error {
	s := screen{out, options}
	for i, each := range rehearsals {
		if i > 0 {
			s.line()
		}
		headline, with := outcome(each.Result), good
		if len(rehearsals) > 1 {
			headline += " (in " + each.Scope + ")"
		}
		if !each.Clean() {
			with = styles[lint.Error]
		}
		s.line(s.paint(with, string(each.Outcome)), s.paint(bold, ": "+Inert(headline)))
		s.timeline(each.Result)
		s.dips(each.Dips)
		for _, cause := range each.Causes[:s.shown(len(each.Causes), 5)] {
			s.line()
			s.line(s.paint(with, "why: "), Inert(strings.Join(cause.Chain, "; ")))
			s.line(s.paint(good, "fix: "), Inert(cause.Fix))
		}
		s.more(len(each.Causes), 5, "cause")
		s.line()
		s.sentences("time", duration(each.Result))
		s.sentences("note", each.Remarks)
		s.sentences("assumed", each.Assumptions)
		s.sentences("not modelled", each.Unmodelled)
	}
	return nil
}

// shown is how many of so many items are listed.
func (s screen) shown(count, most int) int {
	if s.Verbose || count <= most+1 {
		return count
	}
	return most
}

func (s screen) more(count, most int, noun string) { s.leftOut(count-s.shown(count, most), noun) }

func (s screen) leftOut(rest int, noun string) {
	if rest > 0 {
		s.line(s.paint(faint, "  and "+phrase.Count(rest, "more "+noun)+" (--verbose shows all)"))
	}
}

func (s screen) sentences(label string, sentences []string) {
	for _, sentence := range sentences[:s.shown(len(sentences), 4)] {
		s.line(s.paint(bold, label+": "), Inert(sentence))
	}
	s.more(len(sentences), 4, "line")
}

func count(moves []*drain.Move, holds func(*drain.Move) bool) int {
	total := 0
	for _, move := range moves {
		if holds(move) {
			total++
		}
	}
	return total
}

func isEvicted(move *drain.Move) bool { return move.Fate == drain.Evicted }

func isStuck(move *drain.Move) bool { return move.Fate == drain.Left && !move.Skipped }

func outcome(result *drain.Result) string {
	last := result.Steps[len(result.Steps)-1]
	var moves []*drain.Move
	for _, step := range result.Steps {
		moves = append(moves, step.Moves...)
	}
	evicted, stuck := count(moves, isEvicted), count(last.Moves, isStuck)
	subject := last.Node
	if result.Planned > 1 {
		subject = fmt.Sprintf("%s (node %d of %d)", last.Node, len(result.Steps), result.Planned)
	}
	switch result.Outcome {
	case drain.Refused:
		return "kubectl will not drain " + subject
	case drain.Hangs, drain.Fails:
		text := fmt.Sprintf("%s keeps %s after %s", subject, phrase.Count(stuck, "pod"), phrase.Count(evicted, "eviction"))
		if blocked := result.Platform.WhenBlocked; blocked != "" && result.Outcome == drain.Hangs {
			text += "; " + blocked
		}
		return text
	case drain.Completes:
	}
	text := fmt.Sprintf("%s is drained with %s", last.Node, phrase.Count(evicted, "eviction"))
	if result.Planned > 1 {
		text = fmt.Sprintf("%d nodes are drained with %s", result.Planned, phrase.Count(evicted, "eviction"))
	}
	var harms []string
	if stranded := count(moves, (*drain.Move).Stranded); stranded > 0 {
		harms = append(harms, "no other node takes "+phrase.Count(stranded, "replacement"))
	}
	if slices.ContainsFunc(result.Dips, (*drain.Dip).IsOutage) {
		harms = append(harms, "a replicated workload goes down")
	}
	if len(harms) > 0 {
		text += ", but " + phrase.List(harms)
	}
	return text
}

func (s screen) timeline(result *drain.Result) {
	s.line()
	if result.Planned == 1 {
		s.moves(result.Steps[0])
		return
	}
	const most = 10
	var rows [][]string
	for _, step := range result.Steps[:s.shown(len(result.Steps), most)] {
		summary := phrase.Count(count(step.Moves, isEvicted), "eviction") + " in " + phrase.Count(step.Waves, "wave")
		rows = append(rows, []string{"", step.Node, string(step.Outcome), summary})
	}
	for i, line := range aligned(rows) {
		if s.line(line); s.Verbose {
			s.moves(result.Steps[i])
		}
	}
	s.more(len(result.Steps), most, "node")
	if last := result.Steps[len(result.Steps)-1]; last.Outcome != drain.Completes && !s.Verbose {
		s.line()
		s.line(s.paint(bold, "on "+Inert(last.Node)))
		s.moves(last)
	}
}

func (s screen) moves(step *drain.Step) {
	moves := slices.Clone(step.Moves)
	slices.SortStableFunc(moves, func(a, b *drain.Move) int { return cmp.Or(a.Wave, 1<<30) - cmp.Or(b.Wave, 1<<30) })
	// On a full node, the first wave's uneventful moves would bury the rest.
	const most = 20
	plain := func(move *drain.Move) bool {
		return move.Skipped || move.Wave == 1 && !move.Stranded() || step.Outcome == drain.Refused && move.Reason == ""
	}
	spare := s.shown(len(moves), most) - count(moves, func(move *drain.Move) bool { return !plain(move) })
	var rows [][]string
	for _, move := range moves {
		if plain(move) {
			if spare--; spare < 0 {
				continue
			}
		}
		rows = append(rows, moveRow(move))
	}
	if len(moves) == 0 {
		rows = [][]string{{"", "the node has no pods"}}
	}
	s.line(strings.Join(aligned(rows), "\n"))
	s.leftOut(len(moves)-len(rows), "pod")
}

func moveRow(move *drain.Move) []string {
	namespace, _, _ := strings.Cut(move.Workload, "/")
	name := namespace + "/" + move.Name
	if move.Fate == drain.Left {
		return []string{"", "stays", name, move.Reason}
	}
	end := map[drain.Replacement]string{
		drain.Placed: "→ " + move.To, drain.Returns: "→ " + move.To + " again", drain.Pending: "→ Pending", drain.None: "not replaced",
	}[move.Replacement]
	return []string{"", fmt.Sprintf("wave %d", move.Wave), name, end}
}

func (s screen) dips(dips []*drain.Dip) {
	if len(dips) == 0 {
		return
	}
	const most = 10
	var rows [][]string
	for _, dip := range dips[:s.shown(len(dips), most)] {
		row := []string{"", dip.Workload, fmt.Sprintf("%d of %d", dip.Fewest, dip.Ready)}
		if dip.Fewest == 0 {
			row = append(row, "down")
		}
		rows = append(rows, row)
	}
	s.line()
	s.line(s.paint(bold, "fewest Ready pods"))
	s.line(strings.Join(aligned(rows), "\n"))
	s.more(len(dips), most, "workload")
}

func duration(result *drain.Result) []string {
	if result.Outcome != drain.Completes {
		return nil
	}
	var total int64
	for _, step := range result.Steps {
		total += step.Seconds
	}
	slowest := slices.MaxFunc(result.Steps, func(a, b *drain.Step) int { return cmp.Compare(a.Seconds, b.Seconds) })
	text := "at most " + phrase.Seconds(total) + " of grace periods and startup windows"
	if result.Planned > 1 {
		text += ", " + phrase.Seconds(slowest.Seconds) + " on the slowest node"
	}
	platform, measured := result.Platform, slowest.Seconds
	if platform.PerPod {
		measured = slices.MaxFunc(result.Steps, func(a, b *drain.Step) int { return cmp.Compare(a.LongestGrace, b.LongestGrace) }).LongestGrace
	}
	switch limit := phrase.Seconds(platform.DrainLimit); {
	case platform.DrainLimit == 0:
	case measured > platform.DrainLimit:
		text += fmt.Sprintf("; that is over the limit: %s %s after %s", platform.Name, platform.WhenSlow, limit)
	default:
		text += fmt.Sprintf(", within the %s that %s allows", limit, platform.Name)
	}
	return []string{text}
}
