package main

import (
	"context"
	"errors"
	"io"
	"log"
	"net/http"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"
)

// windDown is how long an interrupted run gets to end its children and remove its scratch files.
const windDown = 2 * time.Second

// prepareProcess sets what is global to the process, which the library leaves alone.
func prepareProcess() (ctx context.Context, done func()) {
	// Go would sample allocations for a profile, because kustomize links the plugin package.
	runtime.MemProfileRate = 0
	paceCollector()
	// kustomize writes advice about deprecated fields straight to standard error.
	log.SetOutput(io.Discard)
	original := os.Stderr
	if null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0); err == nil {
		os.Stderr = null
	}
	ctx, cancel := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		<-signals
		cancel()
		time.Sleep(windDown)
		os.Exit(exitInterrupted)
	}()
	return ctx, func() { os.Stderr = original }
}

// stayOffline backs up the vetting of kustomizations: kustomize downloads with the default transport.
func stayOffline() { http.DefaultTransport = offline{} }

type offline struct{}

func (offline) RoundTrip(*http.Request) (*http.Response, error) {
	return nil, errors.New("a remote resource needs --allow-remote")
}
