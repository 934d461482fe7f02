#include "cataclysm/files.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/errors.hpp"

#include "support/scratch_folder.hpp"

namespace cataclysm::support {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

TEST(OutputFile, LeavesTheOldFileUntilItIsCommitted) {
  const ScratchFolder folder;
  OutputFile file(folder.write("out", "old"));
  file.write(std::string(100'000, 'x'));
  EXPECT_EQ(folder.read("out"), "old");
  file.commit();
  EXPECT_EQ(folder.read("out").size(), 100'000);
  EXPECT_THAT(folder.names(), ElementsAre("out"));
}

TEST(OutputFile, AbandonedLeavesNothingBehind) {
  const ScratchFolder folder;
  OutputFile(folder.write("out", "old")).write("new");
  check_writable(folder.path("other"));
  EXPECT_EQ(folder.read("out"), "old");
  EXPECT_THAT(folder.names(), ElementsAre("out"));
}

TEST(OutputFile, DoesNotTouchAFileThatHasItsDraftsName) {
  const ScratchFolder folder;
  folder.write("out.part1", "mine");
  write_file(folder.path("out"), "new");
  EXPECT_EQ(folder.read("out.part1"), "mine");
}

TEST(OutputFile, WritesThroughALinkAndKeepsPermissions) {
  const ScratchFolder folder;
  const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder.write("real", "old"), private_file);
  fs::create_symlink("real", folder.path("link"));
  OutputFile(folder.path("link")).write("abandoned");
  EXPECT_EQ(folder.read("real"), "old");
  write_file(folder.path("link"), "through");
  EXPECT_EQ(folder.read("real"), "through");
  EXPECT_TRUE(fs::is_symlink(folder.path("link")));
  write_file(folder.path("real"), "direct");
  EXPECT_EQ(fs::status(folder.path("real")).permissions(), private_file);
}

TEST(OutputFile, ReportsEachWayOfFailing) {
  const ScratchFolder folder;
  EXPECT_THROW(write_file("/dev/full", "text"), WriteError);
  EXPECT_THROW(write_file(folder.path("no/such/folder"), "text"), WriteError);
  EXPECT_THROW(check_writable(folder.path()), WriteError);

  OutputFile blocked(folder.path("out"));
  folder.write("out/inside", "");
  EXPECT_THROW(blocked.commit(), WriteError);
}

}  // namespace
}  // namespace cataclysm::support
