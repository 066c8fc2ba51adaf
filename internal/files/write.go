package files

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Replace writes a file atomically: the old one stays whole until the new one is.
// A link is followed, and a device or a pipe is simply written to.
func Replace(path string, data []byte) error {
	target, mode := path, fs.FileMode(0o666)
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	var err error
	switch info, statErr := os.Stat(path); {
	case statErr != nil:
		err = swapIn(target, data, mode)
	case info.IsDir():
		return fmt.Errorf("%s: it is a folder, not a file", path)
	case !info.Mode().IsRegular():
		err = os.WriteFile(path, data, mode)
	default:
		err = swapIn(target, data, info.Mode().Perm())
	}
	if err != nil {
		return Explain(path, err)
	}
	return nil
}

func swapIn(path string, data []byte, mode fs.FileMode) error {
	temporary := filepath.Join(filepath.Dir(path), ".c64adv-"+rand.Text())
	if err := writeNew(temporary, data, mode); err != nil {
		return err
	}
	err := os.Rename(temporary, path)
	if err != nil {
		_ = os.Remove(temporary) // the rename's error is the one that matters
	}
	return err
}

// Create writes a file that must not exist yet.
func Create(path string, data []byte) error {
	switch err := writeNew(path, data, 0o666); {
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("%s: it already exists, and is left as it is", path)
	case err != nil:
		return Explain(path, err)
	}
	return nil
}

func writeNew(path string, data []byte, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		_ = os.Remove(path) // the write's error is the one that matters
	}
	return err
}

// Same reports whether two paths lead to one file, which need not exist yet.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return infoA.Mode().IsRegular() && os.SameFile(infoA, infoB)
	}
	absA, errA := filepath.Abs(a)
	absB, errB := filepath.Abs(b)
	return errA == nil && errB == nil && absA == absB
}
