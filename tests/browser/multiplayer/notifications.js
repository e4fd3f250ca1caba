// Chromium's headless shell has no notifications, so these stand in, in a page or a service worker.
// The subscription is the test's own, and no real push service is asked for one.
(subscription) => {
  self.shown = [];
  const registration = ServiceWorkerRegistration.prototype;
  registration.showNotification = async (title, options) => {
    const close = () => shown.includes(one) && shown.splice(shown.indexOf(one), 1);
    const one = { title, ...options, close };
    shown.push(one);
  };
  registration.getNotifications = async ({ tag } = {}) =>
    shown.filter((one) => !tag || one.tag === tag);
  navigator.setAppBadge = async (count) => {
    self.badge = count;
  };

  // A page's must outlive a reload.
  const kept = self.localStorage ?? {};
  Object.defineProperty(Notification, "permission", { get: () => kept.permission ?? "default" });
  Notification.requestPermission = async () => {
    kept.permission = kept.answer ?? "granted";
    return kept.permission;
  };
  const bytesOf = (key) =>
    Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (x) => x.charCodeAt());
  PushManager.prototype.getSubscription = async () =>
    kept.pushKey
      ? {
          endpoint: subscription.endpoint,
          options: { applicationServerKey: bytesOf(kept.pushKey).buffer },
          toJSON: () => subscription,
          unsubscribe: async () => delete kept.pushKey,
        }
      : null;
  PushManager.prototype.subscribe = function ({ applicationServerKey }) {
    kept.pushKey = applicationServerKey;
    return this.getSubscription();
  };
};
