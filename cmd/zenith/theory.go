package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"zenith/theory"
	"zenith/theory/gdl"
)

func newTheoryCommand() *cobra.Command {
	cmd := group("theory", "List, print, check and question the rules that Zenith starts from",
		newTheoryListCommand(), newTheoryShowCommand(), newTheoryCheckCommand(), newTheoryQueryCommand())
	cmd.Example = "  zenith theory list\n  zenith theory show othello > mine.pl\n  zenith theory check mine.pl"
	return cmd
}

func newTheoryListCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "Name the built-in theories",
		Example: "  zenith theory list\n  zenith theory list --json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if asJSON {
				return printJSON(cmd.OutOrStdout(), map[string][]string{"theories": theory.Names()})
			}
			for _, name := range theory.Names() {
				if _, err := fmt.Fprintln(cmd.OutOrStdout(), name); err != nil {
					return err
				}
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the names as JSON")
	return cmd
}

func newTheoryShowCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "show NAME",
		Short:   "Print a theory's Prolog, to read or to edit",
		Example: "  zenith theory show othello\n  zenith theory show othello > mine.pl",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			t, err := gdl.Load(args[0])
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), map[string]string{"name": t.Name, "fingerprint": t.Fingerprint(), "source": t.Source})
			}
			_, err = io.WriteString(cmd.OutOrStdout(), t.Source)
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the name, fingerprint and source as JSON")
	return cmd
}
