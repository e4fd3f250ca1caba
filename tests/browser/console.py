"""Any error in a page fails its test. So does a request to another site, which the policy logs."""

import re

NO_ANSWER = 0
_FAILED = re.compile(r"Failed to load resource: (?:net::ERR_|.* status of (\d+))")


class Console:
    def __init__(self, expected_statuses):
        self.faults = []
        self._expected = expected_statuses

    def watch(self, context):
        context.on("console", self._note)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))

    def _note(self, message):
        if message.type == "error" and not self._was_asked_for(message):
            self.faults.append(f"{message.text} {message.location['url']}")

    def _was_asked_for(self, message):
        if not (failed := _FAILED.match(message.text)):
            return False
        status = int(failed[1] or NO_ANSWER)
        # A test that cuts the network cuts off the page's files too.
        excusable = status == NO_ANSWER or "/api/" in message.location["url"]
        return excusable and status in self._expected
