// Has the page's own worker convert each job, and gives the messages and the zip in Base64.
async (jobs) => {
  const worker = new Worker(URL.createObjectURL(new Blob([document.getElementById("worker-source").textContent])));
  worker.postMessage({ module: document.getElementById("module").textContent, files: [] });
  const outcomes = [];
  for (const { files, ...job } of jobs) {
    const blobOf = (text) => new Blob([Uint8Array.fromBase64(text)]);
    const attachments = Object.entries(files).map(([path, text]) => ({ path, file: blobOf(text) }));
    worker.postMessage({ call: "convert", question: { ...job, attachments } });
    const { answer, failure } = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => "progress" in data || resolve(data);
    });
    outcomes.push({
      messages: failure ? [failure] : [...answer.errors, ...answer.warnings, ...answer.notes],
      zip: answer?.download ? (await answer.download.zip.bytes()).toBase64() : "",
    });
  }
  worker.terminate();
  return outcomes;
};
