#include "translator/decompositions/layers/windows.h"

#include <algorithm>

#include "translator/infermeta/image.h"

namespace pirbridge::layers {
namespace {

void padAsSame(Slide& slide, Tensor x) {
  slide.dilation = 1;
  // With a stride of 1, the padding does not depend on the dim.
  const Extent dim = slide.stride == 1 ? Extent(1) : extentOf(x, slide.axis);
  const Line last = Line::of(x.builder(), dim) - 1;
  const auto stride = static_cast<double>(slide.stride);
  const Line total = greater((quotient(last, stride) * stride) - last + static_cast<double>(slide.size - 1), 0);
  slide.before = slide.size == 1 ? 0 : quotient(total, 2).extent();
  slide.after = slide.size == 1 ? 0 : total.extent() - slide.before;
}

void setIfOther(Decomposing& op, std::string_view name, const Attribute& value) {
  if (op.takes(name) && !op.attr(name).sameAs(value)) {
    op.setAttr(name, value);
  }
}

/// One group after another along the axis.
Tensor membersOf(Tensor x, int64_t axis, const Groups& groups, double filler) {
  const Line numbers = Line::counting(x.builder(), groups.count * groups.size);
  const Line size = Line::of(x.builder(), groups.size);
  const Line group = quotient(numbers, size);
  return slicesOrFiller(x, axis, groups.position(group, numbers - (group * size)), filler);
}

}  // namespace

Tensor slidImageOf(const Decomposing& op) {
  const Tensor x = op[op.takes("input") ? "input" : "x"];
  refuseIf(x.rank() != 4 && x.rank() != 5, "its input has rank {}, not 4 or 5", x.rank());
  refuseIf(op.takes("data_format") && namesChannelsLast(op.text("data_format")), "its channels come last");
  return x;
}

Slides slidesOf(const Decomposing& op, Tensor x, const Ints& sizes) {
  const size_t axes = x.dims().size() - 2;
  const Ints strides = op.attr("strides").asInts();
  const Ints paddings = op.attr("paddings").asInts();
  const Ints dilations = op.takes("dilations") ? op.attr("dilations").asInts() : Ints(axes, 1);
  const std::string algorithm = op.takes("padding_algorithm") ? op.text("padding_algorithm") : "EXPLICIT";
  const auto fits = [&](const Ints& list) {
    return list.size() == axes && std::ranges::min(list) > 0 && std::ranges::max(list) < kToEnd;
  };
  refuseIf(
      !fits(sizes) || !fits(strides) || !fits(dilations) || (paddings.size() != axes && paddings.size() != 2 * axes),
      "its window is not known, or does not fit its input");
  const size_t ends = paddings.size() / axes;
  Slides slides;
  for (size_t index = 0; index < axes; ++index) {
    Slide slide = {static_cast<int64_t>(index) + 2, sizes[index], strides[index], dilations[index]};
    if (algorithm == "SAME") {
      padAsSame(slide, x);
    } else if (algorithm != "VALID") {
      slide.before = paddings[ends * index];
      slide.after = paddings[(ends * index) + ends - 1];
      refuseIf(std::min(slide.before.value(), slide.after.value()) < 0, "a padding is negative");
    }
    slides.push_back(slide);
  }
  return slides;
}

Ints listedPaddings(const Slides& slides) {
  Ints befores;
  Ints afters;
  Ints both;
  for (const Slide& slide : slides) {
    befores.push_back(slide.before.value());
    afters.push_back(slide.after.value());
    both = joined(both, {befores.back(), afters.back()});
  }
  return befores == afters ? befores : both;
}

void statePaddings(Decomposing& op, const Slides& slides) {
  Ints dilations(slides.size());
  std::ranges::transform(slides, dilations.begin(), &Slide::dilation);
  setIfOther(op, "paddings", listedPaddings(slides));
  setIfOther(op, "dilations", dilations);
  setIfOther(op, "padding_algorithm", "EXPLICIT");
}

Tensor withPaddings(Tensor x, Slides& slides, double filler) {
  Ints paddings(2 * x.dims().size(), 0);
  for (Slide& slide : slides) {
    if (slide.before.isStatic() && slide.after.isStatic()) {
      paddings[2 * slide.axis] = slide.before.value();
      paddings[(2 * slide.axis) + 1] = slide.after.value();
    } else {
      const Line positions = Line::counting(x.builder(), extentOf(x, slide.axis) + slide.before + slide.after);
      x = slicesOrFiller(x, slide.axis, positions - Line::of(x.builder(), slide.before), filler);
    }
    slide.before = 0;
    slide.after = 0;
  }
  return paddings == Ints(paddings.size(), 0) ? x : pad(x, paddings, filler);
}

Tensor tapsOf(Tensor x, const Slide& slide) {
  const auto position = [&](const Line& tap, const Line& place) {
    const Line start = (place * static_cast<double>(slide.stride)) - Line::of(x.builder(), slide.before);
    return start + (tap * static_cast<double>(slide.dilation));
  };
  const bool takesEach = slide.size == 1 && slide.stride == 1 && listedPaddings({slide}) == Ints{0};
  return takesEach ? x : membersOf(x, slide.axis, {slide.size, slide.placesIn(extentOf(x, slide.axis)), position}, 0);
}

Tensor patchesOf(Tensor x, const Slides& slides) {
  const Extents dims = extentsOf(x);
  const Slide& down = slides[0];
  const Slide& across = slides[1];
  const Extent height = down.placesIn(dims[2]);
  const Extent width = across.placesIn(dims[3]);
  const Tensor taps = tapsOf(tapsOf(x, across), down);
  const Tensor patches =
      transpose(shaped(taps, {dims[0] * dims[1], down.size, height, across.size, width}), {0, 1, 3, 2, 4});
  return shaped(patches, {dims[0], dims[1] * down.size * across.size, height * width});
}

Tensor groupedMembersOf(Tensor x, int64_t axis, const Groups& groups, double filler) {
  const Tensor members = membersOf(x, axis, groups, filler);
  const Extent outer = product(extentsOf(x, 0, axis));
  return shaped(members, {outer, groups.count, groups.size, product(extentsOf(x, axis + 1, x.rank()))});
}

Tensor withOtherDims(Tensor chosen, Tensor x, int64_t axis, const Groups& groups) {
  Extents dims = extentsOf(x);
  dims[axis] = groups.count;
  return shaped(chosen, dims);
}

Tensor reduceGroups(std::string_view reduction, Tensor x, int64_t axis, const Groups& groups) {
  const Tensor members = groupedMembersOf(x, axis, groups, reduction == "max" ? kLowestFloat : 0);
  return withOtherDims(reduce(reduction, members, {2}), x, axis, groups);
}

}  // namespace pirbridge::layers
