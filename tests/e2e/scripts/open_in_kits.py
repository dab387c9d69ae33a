"""Opens converted models with the calls that pirbridge printed, and records how each differs from its old kit."""

import json
import sys
import traceback
from pathlib import Path

import cv2
import numpy as np
import old_kits
from launch import enter

enter(Path(sys.executable))

import paddleocr
import paddlex
from paddlex.inference.models.common import ToBatch

ROOT = Path(sys.argv[1])
CALLS = json.loads((ROOT / "calls.json").read_text())


def opened(name, call=None):
    # The pipeline would download every model that it is not given.
    others = {"text_recognition_model_dir": str(ROOT / "text-recognizer" / "new"), "use_doc_unwarping": False}
    others |= {"use_doc_orientation_classify": False, "use_textline_orientation": False}
    names = {"paddleocr": paddleocr, "paddlex": paddlex, "FOLDER": str(ROOT / name / "new"), "others": others}
    return eval((call or CALLS[name]).replace("...", "**others"), names)


def predicted(name, call=None, **options):
    """The kit's result, the old model's outputs, and the picture."""
    picture = str(ROOT / name / "picture.png")
    (result,) = opened(name, call).predict(picture, **options)
    return result, list(np.load(ROOT / name / "outputs.npz").values()), cv2.imread(picture)


def check_segmenter(name):
    result, outputs, image = predicted(name)
    old = old_kits.class_map(outputs, image)
    assert np.bincount(old.ravel()).max() < 0.9 * old.size, "the old map says too little"
    assert result["pred"].shape == (1, *old.shape)
    # The kit rounds a resized picture to bytes, where the old ones kept floats.
    share = (result["pred"][0] == old).mean()
    assert share == 1 if name == "paddleseg-map" else share > 0.99, f"{share} of the pixels agree"


def check_keypoints(name):
    result, (heat, peaks), _ = predicted(name)
    found = result["kpts"][0]["keypoints"]
    np.testing.assert_allclose(found[:, 2], heat[0].max((1, 2)), rtol=1e-4)
    # Both refine a peak within its cell of 8 pixels.
    np.testing.assert_allclose(found[:, :2], 8 * np.stack(np.divmod(peaks[0], heat.shape[3])[::-1], 1), atol=4)


def check_table(name):
    result, outputs, image = predicted(name)
    tags, corners = old_kits.table(outputs, image, merges_cells=name != "table-first")
    assert result["structure"][3:-3] == tags
    found = np.reshape(result["bbox"], (-1, 4, 2))
    if corners.shape[1] == 2:
        corners = [
            [(left, top), (right, top), (right, bottom), (left, bottom)] for (left, top), (right, bottom) in corners
        ]
    np.testing.assert_array_equal(found, corners)


def check_classifier(name):
    result, (scores,), _ = predicted(name, topk=len(old_kits.LABELS))
    order = np.argsort(-scores[0])
    assert result["label_names"] == [old_kits.LABELS[index] for index in order]
    np.testing.assert_allclose(result["scores"], scores[0][order], atol=1e-4)


def check_text_detector(name):
    """The pipeline and the single model must both feed what PaddleOCR 2 fed."""
    fed = []
    stack = ToBatch.__call__
    ToBatch.__call__ = lambda step, imgs: fed.append(imgs) or stack(step, imgs)
    for call in None, "paddleocr.TextDetection(model_dir=FOLDER)":
        fed.clear()
        predicted(name, call)
        np.testing.assert_allclose(fed[0], np.load(ROOT / name / "input.npy"), atol=1e-5)


def check_text_recognizer(name):
    result, (scores,), _ = predicted(name, "paddleocr.TextRecognition(model_dir=FOLDER)")
    best = scores[0].argmax(1)
    text = "".join(["", "a", "b", "c", " "][index] for index in best[np.diff(best, prepend=0) != 0])
    assert len(text) > 5 and result["rec_text"] == text


CHECKS = {
    "paddle": check_segmenter,
    "keypoints": check_keypoints,
    "table": check_table,
    "classifier": check_classifier,
    "text-detector": check_text_detector,
    "text-recognizer": check_text_recognizer,
}
problems = {}
for name in CALLS:
    try:
        next(check for start, check in CHECKS.items() if name.startswith(start))(name)
        problems[name] = ""
    except Exception:  # noqa: BLE001
        problems[name] = traceback.format_exc()
(ROOT / "problems.json").write_text(json.dumps(problems))
