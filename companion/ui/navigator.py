"""The back stack: which page is showing, and which ones Back returns to."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from companion.table.background_jobs import BackgroundJobs
from companion.ui.kit.page import Page

T = TypeVar("T")


class Loading(Generic[T]):
    """A page that needs something slow. `fetch` runs off the drawing thread."""

    def __init__(self, fetch: Callable[[], T], page: Callable[[T], Page]) -> None:
        self.fetch, self.page = fetch, page


# A page is shown again as it was left. A function makes it afresh each time it comes to the top.
Route = Page | Callable[[], Page | Loading[Any]]


class Navigator:
    def __init__(self, show: Callable[[Page], None], jobs: BackgroundJobs) -> None:
        self._show, self._jobs = show, jobs
        self._stack: list[Route] = []
        self._page = Page()
        self._moves = 0

    def bookmark(self) -> int:
        """Names the page that is on top, for as long as it is in the stack."""
        return len(self._stack)

    def open(self, route: Route, *, above: int | None = None) -> None:
        """Given a bookmark to go `above`, the pages since that one are forgotten."""
        self._stack = [*self._stack[:above], route]
        self._show_top()

    def replace(self, route: Route) -> None:
        self.open(route, above=len(self._stack) - 1)

    def start_over(self, *routes: Route) -> None:
        self._stack = list(routes)
        self._show_top()

    def back(self) -> None:
        self.back_to(len(self._stack) - 1)

    def back_to(self, bookmark: int) -> None:
        del self._stack[max(bookmark, 1) :]
        self._show_top()

    def is_showing(self, page: Page) -> bool:
        return page is self._page

    def show_again(self, then: Callable[[], object]) -> None:
        """Bring back the page on top, if the grown-up's lock has come and gone over it."""
        if self._page is not self._stack[-1]:
            self._show_top()
        then()

    def forget_top(self) -> None:
        """For a page that has done its job, when the next one is about to be opened."""
        self._stack.pop()

    def hold(self) -> Callable[[], None]:
        """Have the page take no taps, until the function that is returned is called."""
        page = self._page
        page.holds += 1

        def release() -> None:
            page.holds -= 1

        return release

    def fetch(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Hold the page while slow work is done. The result is dropped if it has gone by then."""
        release, move = self.hold(), self._moves

        def fetched(result: T) -> None:
            release()
            if move == self._moves:
                then(result)

        self._jobs.run(work, fetched)

    def meanwhile(self, work: Callable[[], object]) -> None:
        """Slow work that no page waits for."""
        self._jobs.run(work)

    def _show_top(self) -> None:
        self._moves += 1
        route = self._stack[-1]
        made = route if isinstance(route, Page) else route()
        if isinstance(made, Loading):
            self.fetch(made.fetch, lambda result: self._present(made.page(result)))
        else:
            self._present(made)

    def _present(self, page: Page) -> None:
        self._page = page
        page.back = self.back if len(self._stack) > 1 else None
        self._show(page)
