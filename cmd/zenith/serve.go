package main

import (
	"fmt"
	"net"
	"net/url"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/serve"
)

func newServeCommand() *cobra.Command {
	var model modelFlag
	var search searchFlags
	var listen string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Explore a model and play it, in a browser",
		Long: `Serve prints the address of a page that has the model's report, and a board on which to play it or
to step through a game. Each legal move has a score, and the features behind it. You can switch
features off or change their weights, and save the result as a new run under ./runs.

Only this machine can open the page, unless --listen says otherwise. Ctrl-C stops it.`,
		Example: `  zenith serve
  zenith serve --model builtin --depth 6 --exact 14
  zenith serve --listen 127.0.0.1:0    # on any free port`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			host, _, err := net.SplitHostPort(listen)
			if err != nil {
				return usagef("--listen must be HOST:PORT, such as 127.0.0.1:8000, not %q", listen)
			}
			if err := search.check(cmd); err != nil {
				return err
			}
			entrant, a, err := model.entrant(cmd)
			if err != nil {
				return err
			}
			listener, err := net.Listen("tcp", listen)
			if err != nil {
				return fmt.Errorf("%w; choose another address with --listen", err)
			}
			defer func() { _ = listener.Close() }() // Serve has closed it, if it was reached
			ctx, stop := interruptible(cmd)
			defer stop()
			server, err := serve.New(ctx, a, entrant.Model, search.limits(cmd, a))
			if err != nil {
				return orInterrupted(ctx, err, "")
			}
			announce(cmd, listener.Addr().(*net.TCPAddr))
			return server.Serve(ctx, listener, host)
		},
	}
	model.register(cmd)
	cmd.Flags().StringVar(&listen, "listen", "127.0.0.1:1991", "the address to listen on")
	cmd.Flags().IntVar(&search.Depth, "depth", 4, "plies to search, until the page changes it")
	cmd.Flags().IntVar(&search.Exact, "exact", 10, "play perfectly from this many empty squares, until the page changes it")
	cmd.Flags().IntVar(&search.Threads, "threads", 0, "threads to search on (default: every core)")
	return cmd
}

func announce(cmd *cobra.Command, address *net.TCPAddr) {
	if !address.IP.IsLoopback() {
		notef(cmd, "Anyone who can reach %s can use the page, and save models under ./runs.", address)
	}
	page := url.URL{Scheme: "http", Host: address.String(), Path: "/"}
	if address.IP.IsUnspecified() {
		page.Host = fmt.Sprint("localhost:", address.Port)
	}
	fmt.Fprintln(cmd.OutOrStdout(), page.String())
	notef(cmd, "Open that in a browser. Ctrl-C stops it.")
}
