#pragma once

#include <memory>

namespace millrace {

/// A value on the heap, as C++26 has it, so that its owner's header needs only its name. It is never empty.
template <class Value>
class Indirect {
public:
    Indirect() : value_(std::make_unique<Value>()) {}
    Indirect(const Indirect& other) : value_(std::make_unique<Value>(*other)) {}
    Indirect& operator=(const Indirect& other) {
        if (this != &other) {
            *value_ = *other;
        }
        return *this;
    }

    Value& operator*() { return *value_; }
    const Value& operator*() const { return *value_; }
    Value* operator->() { return value_.get(); }
    const Value* operator->() const { return value_.get(); }
    bool operator==(const Indirect& other) const { return *value_ == *other; }

private:
    std::unique_ptr<Value> value_;
};

} // namespace millrace
