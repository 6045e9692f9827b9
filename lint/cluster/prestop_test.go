package cluster

import "testing"

func TestCommandSleep(t *testing.T) {
	shell := func(script string) []string { return []string{"/bin/sh", "-c", script} }
	for _, test := range []struct {
		argv []string
		want int64
	}{
		{[]string{"sleep", "15"}, 15},
		{[]string{"/usr/bin/env", "sleep", "1m", "30s"}, 90},
		{[]string{"sleep", "infinity"}, longestSleep},
		{[]string{"sleep", "$DELAY"}, 0},
		{[]string{"bash", "-ec", "sleep 2.5; sleep 2.5"}, 4},
		{shell("nginx -s quit && /bin/sleep '20'"), 20},
		{shell("# sleep 99\nsleep 5 # sleep 99\nsleep 5"), 10},
		{shell("sleep 60 &"), 0},
		{shell("ready || sleep 60"), 0},
		{shell("sleep 5; while busy; do sleep 60; done"), 5},
		{shell("if leader; then sleep 60; fi"), 0},
		{shell("leader || exit 0; sleep 60"), 0},
		{shell(`echo "wait; sleep 60"`), 0},
		{shell("wait() { sleep 60; }"), 0},
		{[]string{"sh", "/hooks/sleep", "60"}, 0},
	} {
		if got := commandSleep(test.argv); got != test.want {
			t.Errorf("%q sleeps %d seconds, not %d", test.argv, test.want, got)
		}
	}
}

func FuzzScriptSleep(f *testing.F) {
	f.Add("sleep 5; stop && sleep 1m # then\nif a; then sleep 1; fi")
	f.Fuzz(func(t *testing.T, script string) {
		alone := scriptSleep(script)
		if alone < 0 || alone > longestSleep {
			t.Fatalf("it sleeps %d seconds", alone)
		}
		if after := scriptSleep("sleep 7\n" + script); after != min(alone+7, longestSleep) {
			t.Fatalf("it sleeps %d seconds, but %d after a sleep of 7", alone, after)
		}
	})
}
