// Command release builds Zenith's archives. Run it at the top of a clone, with the version's tag checked out:
//
//	go run ./cmd/release [-out dist] [linux/amd64 ...]
package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"crypto/sha256"
	"debug/buildinfo"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"zenith/internal/harness"
)

var everyTarget = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist", "the folder for the archives")
	flag.Parse()
	targets := flag.Args()
	if len(targets) == 0 {
		targets = everyTarget
	}
	if err := release(*out, targets); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(out string, targets []string) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		path, err := archive(out, target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		content, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(content), filepath.Base(path))
		fmt.Println(path)
	}
	return harness.WriteFile(filepath.Join(out, "SHA256SUMS"), sums)
}

// archive builds one target, and returns the path of its archive.
func archive(out, target string) (path string, err error) {
	stage, err := os.MkdirTemp("", "zenith-release")
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(stage)) }()
	system, processor, _ := strings.Cut(target, "/")
	program, extension, pack := "zenith", ".tar.gz", packTar
	if system == "windows" {
		program, extension, pack = "zenith.exe", ".zip", packZip
	}
	folder := filepath.Join(stage, "zenith")
	build := exec.Command("go", "build", "-buildvcs=true", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(folder, program), "./cmd/zenith")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
	if err := build.Run(); err != nil {
		return "", err
	}
	info, err := buildinfo.ReadFile(filepath.Join(folder, program))
	if err != nil {
		return "", err
	}
	if err := errors.Join(addManual(folder), addLicences(folder, info)); err != nil {
		return "", err
	}
	name := strings.Join([]string{"zenith", strings.Trim(info.Main.Version, "()"), system, processor}, "-")
	if err := os.Rename(folder, filepath.Join(stage, name)); err != nil {
		return "", err
	}
	path = filepath.Join(out, name+extension)
	return path, harness.WriteFileFunc(path, func(w io.Writer) error { return pack(w, os.DirFS(stage)) })
}

func addManual(folder string) error {
	return errors.Join(copyMatches(".", "*.md", folder), copyMatches(".", "LICENSE", folder), os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")))
}

// addLicences adds those of Go and of the modules in a program, which ask to travel with it.
func addLicences(folder string, info *buildinfo.BuildInfo) error {
	queries := map[string][]string{"go": {"env", "GOROOT"}}
	for _, module := range info.Deps {
		queries[module.Path] = []string{"list", "-m", "-f", "{{.Dir}}", module.Path}
	}
	for name, query := range queries {
		dir, err := exec.Command("go", query...).Output()
		if err == nil {
			err = copyMatches(strings.TrimSpace(string(dir)), "L[Ii][Cc][Ee][Nn][Ss][Ee]*", filepath.Join(folder, "licences", name))
		}
		if err != nil {
			return fmt.Errorf("the licence of %s: %w", name, err)
		}
	}
	return nil
}

// copyMatches copies the files that match a pattern, of which there must be some.
func copyMatches(from, pattern, to string) error {
	names, _ := fs.Glob(os.DirFS(from), pattern) // the pattern is valid
	if len(names) == 0 {
		return fmt.Errorf("%s holds no %s", from, pattern)
	}
	if err := os.MkdirAll(to, 0o777); err != nil {
		return err
	}
	for _, name := range names {
		content, err := os.ReadFile(filepath.Join(from, name))
		if err == nil {
			err = os.WriteFile(filepath.Join(to, name), content, 0o666)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func packTar(w io.Writer, files fs.FS) error {
	packed := gzip.NewWriter(w)
	archive := tar.NewWriter(packed)
	return errors.Join(archive.AddFS(files), archive.Close(), packed.Close())
}

func packZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}
