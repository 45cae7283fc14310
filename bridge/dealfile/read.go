// Package dealfile reads bridge records from PBN, LIN and handviewer links, and writes them as PBN.
package dealfile

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"zenith/bridge"
	"zenith/internal/harness"
)

// maxFileSize is the most that one file or archive may hold, unpacked.
const maxFileSize = harness.MaxFileBytes

// Problem is a record or a file that was skipped.
type Problem struct {
	bridge.Source
	Cause string `json:"cause"`
}

func (p Problem) String() string { return p.Source.String() + ": " + p.Cause }

// Contents is what some files held.
type Contents struct {
	Records []bridge.Record
	Skipped []Problem
}

func (c *Contents) skip(file string, line int, cause error) {
	c.Skipped = append(c.Skipped, Problem{bridge.Source{File: file, Line: line}, cause.Error()})
}

// add keeps a record, or else the cause for which it is skipped, which is at a line.
func (c *Contents) add(record bridge.Record, line int, cause error) {
	if cause != nil {
		c.skip(record.Source.File, line, cause)
	} else {
		c.Records = append(c.Records, record)
	}
}

func (c *Contents) merge(other Contents) {
	c.Records, c.Skipped = append(c.Records, other.Records...), append(c.Skipped, other.Skipped...)
}

// Reader reads deal files. Its zero value wants all four hands of every deal.
type Reader struct {
	AllowHidden bool // keep deals with hands that are not known
}

var (
	dealFileName = regexp.MustCompile(`(?i)\.((pbn|lin)(\.gz)?|tar\.gz|tgz)$`)
	archiveName  = regexp.MustCompile(`(?i)\.(tar\.gz|tgz)$`)
	pbnTag       = regexp.MustCompile(`(?m)(^|\})\s*\[\s*\w+\s*"`)
	linDeal      = regexp.MustCompile(`(?i)(^|[|\s])md\|`)
	webAddress   = regexp.MustCompile(`^\s*https?://`)
)

// isDealFile says which files of a folder or an archive are read. Hidden files are not.
func isDealFile(path string) bool {
	return dealFileName.MatchString(path) && !strings.HasPrefix(filepath.Base(path), ".")
}

// Paths reads files, and the deal files anywhere under folders, in order.
// A damaged file in a folder is skipped; one that was named is an error.
func (r Reader) Paths(ctx context.Context, paths ...string) (Contents, error) {
	var files []string
	named := map[string]bool{}
	for _, root := range paths {
		info, err := os.Stat(root)
		if err != nil {
			return Contents{}, err
		}
		if !info.IsDir() {
			files, named[root] = append(files, root), true
			continue
		}
		err = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && isDealFile(path) {
				files = append(files, filepath.Join(root, path))
			}
			return err
		})
		if err != nil {
			return Contents{}, fmt.Errorf("%s: %w", root, err)
		}
	}
	parts, err := harness.Map(ctx, len(files), 0, func(i int) (Contents, error) {
		contents, err := r.file(files[i])
		if err != nil && !named[files[i]] {
			contents.skip(files[i], 1, err)
			return contents, nil
		}
		return contents, err
	})
	var all Contents
	for _, part := range parts {
		all.merge(part)
	}
	return all, err
}

// Argument reads what a user typed in place of a file's name, if it is a link, a deal or LIN, and names no file.
func (r Reader) Argument(text string) (contents Contents, isText bool) {
	if _, err := os.Lstat(text); err == nil {
		return contents, false
	}
	contents, err := r.parse("argument", []byte(text))
	return contents, err == nil
}

func (r Reader) file(path string) (Contents, error) {
	file, err := harness.Open(path, maxFileSize)
	if err != nil {
		return Contents{}, err
	}
	defer file.Close() //nolint:errcheck // only read
	return r.Stream(path, file)
}

// Stream reads PBN or LIN, plain or gzipped, or a tar.gz of such files if name says so.
func (r Reader) Stream(name string, stream io.Reader) (Contents, error) {
	room := int64(maxFileSize)
	data, err := unpack(name, stream, &room)
	if err != nil {
		return Contents{}, err
	}
	if !archiveName.MatchString(name) {
		return r.parse(name, data)
	}
	var all Contents
	room = maxFileSize // for the members together, since each may be packed again
	for archive := tar.NewReader(bytes.NewReader(data)); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return all, nil
		} else if err != nil {
			return all, fmt.Errorf("%s: %w", name, err)
		}
		if header.Typeflag != tar.TypeReg || !isDealFile(header.Name) || archiveName.MatchString(header.Name) {
			continue
		}
		member := name + "/" + header.Name
		var part Contents
		text, err := unpack(member, archive, &room)
		if room < 0 {
			return Contents{}, harness.TooLarge(name, maxFileSize)
		} else if err == nil {
			part, err = r.parse(member, text)
		}
		if err != nil {
			part.skip(member, 1, err)
		}
		all.merge(part)
	}
}

// unpack reads a stream, plain or gzipped, and takes its size from the room that is left.
func unpack(name string, stream io.Reader, room *int64) (data []byte, err error) {
	in := bufio.NewReader(stream)
	stream = in
	if magic, _ := in.Peek(2); string(magic) == "\x1f\x8b" { // an error comes again at the next read
		stream, err = gzip.NewReader(in)
	}
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(stream, *room+1))
	}
	if *room -= int64(len(data)); *room < 0 {
		return nil, harness.TooLarge(name, maxFileSize)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return data, nil
}

var plainSpacing = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x1a", "\n", "\u00a0", " ", "\v", " ", "\f", " ", "\ufeff", "")

func (r Reader) parse(name string, data []byte) (Contents, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return Contents{}, fmt.Errorf("%s: %w", name, err)
	}
	switch text := plainSpacing.Replace(harness.Narrow(string(data))); {
	case pbnTag.MatchString(text):
		return r.parsePBN(name, text), nil
	case linDeal.MatchString(text) && (!strings.Contains(text, "lin=") || linDeal.MatchString(link.ReplaceAllString(text, ""))):
		return r.parseLIN(name, 1, text), nil
	case link.MatchString(text) || dealLine.MatchString(text):
		return r.parseLines(name, text), nil
	case webAddress.MatchString(text):
		contents := Contents{}
		contents.skip(name, 1, errors.New("the link holds no deal; open it, and copy the handviewer's own address or export the deal"))
		return contents, nil
	}
	return Contents{}, fmt.Errorf("%s: holds no PBN tag, LIN deal, handviewer link or deal on one line", name)
}

// decode returns a name or a note as UTF-8. PBN's standard encoding is Latin-1, and newer programs write UTF-8.
func decode(text string) string {
	if !utf8.ValidString(text) {
		text, _ = charmap.ISO8859_1.NewDecoder().String(text) // every byte is a Latin-1 character
	}
	return text
}

// Deal reads the value of a Deal tag, as a record that holds nothing else.
func (r Reader) Deal(text string) (bridge.Record, error) { return r.deal(bridge.ParseRecordDeal(text)) }

// deal refuses a new record with unknown hands, unless the reader allows them.
func (r Reader) deal(record bridge.Record, err error) (bridge.Record, error) {
	if dealt := record.Deal.Cards(); err == nil && (dealt == 0 || dealt != bridge.Deck && !r.AllowHidden) {
		err = errors.New("the deal does not give all four hands")
	}
	return record, err
}

// finish fills in the result of a deal that was played to the end.
func finish(record *bridge.Record, view *bridge.View) {
	if record.Result == bridge.NoResult && view.Over() {
		record.Result = view.Won
	}
}
