#!/bin/sh
# Run by CTest after the last test, with the file of notes that skipped tests have left.
if [ -s "$1" ]; then
  echo
  echo "These tests were skipped:"
  cat "$1"
  echo "To install their tools and run them: cmake/bootstrap.sh test --all"
  rm "$1"
fi
