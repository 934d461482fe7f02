#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

namespace cataclysm {

/// A vector that never allocates and, unlike Boost's static_vector, is trivially copyable.
template <class T, std::size_t Capacity>
class BoundedVector {
 public:
  static constexpr std::size_t capacity = Capacity;

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == Capacity; }

  T& operator[](std::size_t index) { return items_[index]; }
  const T& operator[](std::size_t index) const { return items_[index]; }

  T& back() { return items_[size_ - 1]; }
  const T& back() const { return items_[size_ - 1]; }

  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return items_.data() + size_; }

  bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }

  void push_back(const T& item) {
    assert(!full());
    items_[size_++] = item;
  }

  void resize(std::size_t size) {
    assert(size <= Capacity);
    while (size_ < size) {
      push_back(T{});
    }
    size_ = size;
  }

  /// The others keep their order.
  void erase(std::size_t index) {
    assert(index < size_);
    std::copy(begin() + index + 1, end(), begin() + index);
    --size_;
  }

  void clear() { size_ = 0; }

 private:
  std::size_t size_ = 0;
  std::array<T, Capacity> items_{};
};

}  // namespace cataclysm
