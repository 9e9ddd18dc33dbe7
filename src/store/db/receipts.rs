//! Recent requests, so that one which is delivered twice plays once.

use super::value::values;
use crate::common::{RequestId, Timestamp};
use crate::store::Tx;

impl Tx {
    /// Makes this transaction fail with `StoreError::Duplicate` if the request has committed one.
    pub fn insert_receipt(&mut self, request: RequestId, now: Timestamp) {
        self.queue(
            "INSERT INTO receipts (request_id, handled_at) VALUES ($1, $2)",
            values![request, now],
        );
    }

    pub fn delete_receipts_before(&mut self, time: Timestamp) {
        // Ids rise with time, so this reads only the rows that it deletes, with no second index.
        self.queue(
            "DELETE FROM receipts WHERE request_id < COALESCE(
                 (SELECT request_id FROM receipts
                  WHERE handled_at >= $1 ORDER BY request_id LIMIT 1),
                 $2)",
            values![time, i64::MAX],
        );
    }
}
