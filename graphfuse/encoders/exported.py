"""The inner layers of a BERT that was exported to ONNX."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from graphfuse.encoders.bert import Vectors


class ExportedBert:
    """A network run by ONNX Runtime, on one thread.

    It sees one text at a time: a quantised network scales its numbers to the range of all that it
    is given, so in a batch a text's vectors would depend on its neighbours.
    """

    def __init__(self, path: Path, layers: Sequence[int]) -> None:
        import onnx
        import onnxruntime
        from onnx.utils import Extractor

        model = onnx.load(path)
        outputs = [f"/encoder/layer.{n - 1}/output/LayerNorm/Add_1_output_0" for n in layers]
        if not any(outputs[-1] in node.output for node in model.graph.node):
            outputs[-1] = "last_hidden_state"
        model.graph.value_info.extend(
            onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None)
            for name in outputs
        )
        self._inputs = [given.name for given in model.graph.input]
        needed = Extractor(model).extract_model(self._inputs, outputs)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(
            needed.SerializeToString(), options, providers=["CPUExecutionProvider"]
        )

    def __call__(self, ids: Sequence[int], segments: Sequence[int]) -> Vectors:
        """The states after the chosen layers: [layers, pieces, dimensions]."""
        rows = {"input_ids": ids, "token_type_ids": segments, "attention_mask": [1] * len(ids)}
        feed = {name: np.array([rows[name]], dtype=np.int64) for name in self._inputs}
        return np.concatenate(self._session.run(None, feed))
