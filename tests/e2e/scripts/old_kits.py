"""What the old kits did around a model. Run, it lays each model's picture, side files and input in a folder."""

import sys
from pathlib import Path

import cv2
import numpy as np

import yaml

IMAGENET = {"mean": [0.485, 0.456, 0.406], "std": [0.229, 0.224, 0.225]}
CENTRED = {"mean": [0.5] * 3, "std": [0.5] * 3}
TAGS = ["<tr>", "<td>", "</td>", "</tr>", "<td", ' colspan="2"', ">"]
# Between them, they make PyYAML write each of its escapes and styles.
LABELS = [
    "traffic\xa0light",
    '\0\a\b\t\n\v\f\r\x1b"\\\x7f\x85\u2028\u2029\ufeff',
    "é\xa0à\x85水\U0001f600",
    "\xa0 a long name that is folded " * 9,
    "it's\n\nplain \\_",
    "null",
]


def normalized(image, mean, std):
    return ((image / 255 - mean) / std).transpose(2, 0, 1)[None].astype("float32")


def resized(image, width, height):
    return cv2.resize(image.astype("float32"), (width, height))


def picture(width, height):
    """BGR, with detail at every size that a model here sees."""
    coarse = np.random.RandomState(1).randint(0, 256, (height // 6, width // 6, 3), "uint8")
    return cv2.resize(coarse, (width, height))


def spots():
    rows, columns = np.mgrid[:256, :192]
    spread = [(columns - x) ** 2 + (rows - y) ** 2 for x, y in ((40, 200), (144, 120), (80, 48))]
    return (np.exp(-np.dstack(spread) / 300) * [250, 200, 150]).astype("uint8")


def model_yml(version, kind, steps, labels=(), **more):
    attributes = {"model_type": kind, "labels": list(labels)}
    return {"model.yml": yaml.dump({"version": version, "_Attributes": attributes, "Transforms": steps, **more})}


def deploy_yaml(*steps):
    return {"deploy.yaml": yaml.dump({"Deploy": {"model": "model.pdmodel", "transforms": list(steps)}})}


def segmenters():
    bgr = picture(192, 144)
    rgb = bgr[..., ::-1]
    yield "paddleseg-map", bgr, normalized(rgb, **CENTRED), deploy_yaml({"type": "Normalize"})
    side = deploy_yaml({"type": "Resize", "target_size": [100, 60]}, {"type": "Normalize", **IMAGENET})
    yield "paddleseg-scores", bgr, normalized(resized(rgb, 100, 60), **IMAGENET), side
    side = deploy_yaml({"type": "ResizeByShort", "short_size": 60}, {"type": "Normalize", "mean": [0.25]})
    yield "paddleseg-short-side", bgr, normalized(resized(rgb, 80, 60), 0.25, 0.5), side
    early = "DEPLOY:\n  EVAL_CROP_SIZE : (100, 60)\n  MEAN : {mean}\n  STD : {std}\n".format(**IMAGENET)
    yield "paddleseg-0", bgr, normalized(resized(bgr, 100, 60), **IMAGENET), {"deploy.yaml": early}
    steps = [{"Resize": {"target_size": (100, 60), "interp": "LINEAR"}}, {"Normalize": IMAGENET}]
    side = model_yml("1.3.7", "segmenter", steps, TransformsMode="BGR")
    yield "paddlex-1", bgr, normalized(resized(bgr, 100, 60), **IMAGENET), side
    yield "paddlex-2", bgr, normalized(resized(rgb, 60, 100), **IMAGENET), model_yml("2.1.0", "segmenter", steps)


def others():
    bgr = spots()
    steps = [{"type": "TopDownEvalAffine", "trainsize": [96, 128]}, {"type": "NormalizeImage", **IMAGENET}]
    side = {"infer_cfg.yml": yaml.dump({"arch": "HRNet", "Preprocess": [*steps, {"type": "Permute"}]})}
    yield "keypoints", bgr, normalized(bgr[::2, ::2, ::-1], **IMAGENET), side

    bgr = picture(244, 200)
    padded = np.pad(normalized(cv2.resize(bgr, (488, 400)), **IMAGENET), [(0, 0), (0, 0), (0, 88), (0, 0)])
    for name in "table-first", "table-two-corners", "table-four-corners":
        yield name, bgr, padded, {"keys.txt": "\n".join(TAGS)}

    bgr = picture(96, 48)
    steps = [{"ResizeByShort": {"short_size": 48}}, {"CenterCrop": {"crop_size": 32}}, {"Normalize": IMAGENET}]
    side = model_yml("1.3.7", "classifier", steps, LABELS)
    yield "classifier", bgr, normalized(bgr[8:40, 32:64, ::-1], **IMAGENET), side

    bgr = picture(1440, 480)
    yield "text-detector", bgr, normalized(cv2.resize(bgr, (960, 320)), **IMAGENET), {}
    bgr = picture(320, 32)
    yield "text-recognizer", bgr, normalized(bgr, **CENTRED), {"keys.txt": "a\nb\nc\n"}


def class_map(outputs, image):
    first = outputs[0][0]
    classes = first.argmax(0) if first.dtype.kind == "f" else first.squeeze()
    return cv2.resize(classes.astype("uint8"), image.shape[1::-1], interpolation=cv2.INTER_NEAREST)


def table(outputs, image, merges_cells):
    tags = [tag for tag in TAGS if tag != "<td>"] + ["<td></td>"] if merges_cells else TAGS
    found = [tags[index - 1] for index in outputs[1][0].argmax(1)]
    boxes = [box for tag, box in zip(found, outputs[0][0], strict=True) if tag.startswith("<td")]
    return found, (np.reshape(boxes, (len(boxes), -1, 2)) * image.shape[1::-1]).astype(int)


if __name__ == "__main__":
    for name, image, fed, files in [*segmenters(), *others()]:
        folder = Path(sys.argv[1], name)
        folder.mkdir()
        cv2.imwrite(str(folder / "picture.png"), image)
        np.save(folder / "input.npy", fed)
        for file, text in files.items():
            (folder / file).write_text(text)
