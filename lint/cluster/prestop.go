package cluster

import (
	"path"
	"slices"
	"strconv"
	"strings"
)

// PreStopSleep is how many seconds the container's preStop hook is certain to sleep.
func (c Container) PreStopSleep() int64 {
	switch hook := c.PreStop(); {
	case hook == nil:
		return 0
	case hook.Sleep != nil:
		return min(max(0, hook.Sleep.Seconds), longestSleep)
	case hook.Exec != nil:
		return commandSleep(hook.Exec.Command)
	default:
		return 0
	}
}

const longestSleep = 1 << 31

func commandSleep(argv []string) int64 {
	if len(argv) > 1 && (path.Base(argv[0]) == "env" || path.Base(argv[0]) == "busybox" || argv[0] == "exec") {
		argv = argv[1:]
	}
	if len(argv) < 2 {
		return 0
	}
	switch path.Base(argv[0]) {
	case "sleep":
		return sleepSeconds(argv[1:])
	case "sh", "bash", "ash", "dash":
		for i, flag := range argv[1 : len(argv)-1] {
			if strings.HasPrefix(flag, "-") && !strings.HasPrefix(flag, "--") && strings.Contains(flag, "c") {
				return scriptSleep(argv[i+2])
			}
		}
	}
	return 0
}

// sleepSeconds adds up arguments such as 5, 0.5 and 2m.
func sleepSeconds(arguments []string) int64 {
	units := map[byte]float64{'s': 1, 'm': 60, 'h': 3600, 'd': 86400}
	var total float64
	for _, argument := range arguments {
		argument = strings.Trim(argument, `"'`)
		unit := 1.0
		if last := len(argument) - 1; last > 0 && units[argument[last]] > 0 {
			unit, argument = units[argument[last]], argument[:last]
		}
		number, err := strconv.ParseFloat(argument, 64)
		if err != nil || !(number >= 0) {
			break
		}
		total += number * unit
	}
	return int64(min(total, longestSleep))
}

// scriptSleep adds up the sleeps that a shell script runs in sequence. It stops at the first loop,
// branch, function or exit, after which nothing is certain.
func scriptSleep(script string) int64 {
	uncertain := []string{"if", "while", "until", "for", "case", "exit", "function", "return"}
	var total int64
	for line := range strings.Lines(script) {
		line, _, _ = strings.Cut(" "+line, " #")
		for command := range strings.SplitSeq(strings.ReplaceAll(line, "&&", ";"), ";") {
			command, alternative, _ := strings.Cut(command, "||")
			words := strings.Fields(command)
			unbalanced := strings.Count(command, `"`)%2 == 1 || strings.Count(command, "'")%2 == 1
			if len(words) > 0 && slices.Contains(uncertain, words[0]) || unbalanced || strings.Contains(command, "()") || strings.Contains(command, "<<") {
				return total
			}
			if background := strings.HasSuffix(strings.TrimSpace(command), "&") || strings.Contains(command, "& "); !background && !slices.Contains(words, "-c") {
				total = min(total+commandSleep(words), longestSleep)
			}
			if strings.Contains(alternative, "exit") {
				return total
			}
		}
	}
	return total
}
